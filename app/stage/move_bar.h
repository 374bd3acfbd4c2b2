#pragma once

#include "stage/bar.h"

namespace guesswork {

/// The controls with which people take their turn: answer, guess, predict, take back, edit the
/// tree.
class MoveBar : public Bar {
    Q_OBJECT

public:
    MoveBar(Classroom& room, const Look& look);

protected:
    void refresh() override;
    bool eventFilter(QObject* shown, QEvent* event) override;

private:
    enum class Mode { None, Answer, Guess, Predict, TakeBack, Correct, Edit };
    Mode mode() const;
    void build();
    Button* addButton(const char* name, const QString& text, std::function<void()> action,
                      Scale scale = Scale::Large);
    void addEntry(const QString& title, std::function<void(const QString&)> action,
                  Scale scale = Scale::Large);
    void addGrid(const std::vector<Button*>& buttons);
    void buildAnswers();

    void buildGuess();
    void addSecretEntry(const QString& title);
    void buildCorrect();
    void buildTakeBack();
    void buildEdit();

    /// What the controls were built for.
    struct Makeup {
        Mode mode = Mode::None;
        const GameUi* game = nullptr;
        Notation::Keypad keypad;
        std::vector<std::size_t> clash;
        QString wayOut;
        bool operator==(const Makeup&) const = default;
    };
    Makeup makeup_;
    QWidget* controls_ = nullptr;
    Field* entry_ = nullptr;
    std::function<void()> follow_;
};

} // namespace guesswork

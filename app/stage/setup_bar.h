#pragma once

#include "stage/bar.h"

namespace guesswork {

class FlowLayout;

/// Which game is played, and by whom.
class SetupBar : public Bar {
    Q_OBJECT

public:
    using Condition = std::function<bool(const Scene&)>;

    SetupBar(Classroom& room, const Look& look);

    /// Adds a control that shows `when` the scene has a use for it, and then is told to `follow`.
    void add(const QString& caption, QWidget* control, const Condition& when,
             std::function<void(const Scene&)> follow);
    /// Makes one control of two.
    QWidget* sideBySide(QWidget* left, QWidget* right);
    /// Adds a button at the far right.
    void addTool(QWidget* tool) { tools_->addWidget(tool); }
    /// Adds the button of the attachment's page, and what is shown in place of the setup there.
    void addPage(QWidget* button, Bar* bar);

signals:
    void picksWanted();
    void listWanted();

protected:
    void refresh() override;

private:
    using Read = std::function<QVariant(const Scene&)>;
    using Write = std::function<void(Scene&, const QVariant&)>;

    void addChoice(const char* name, const QString& caption, const Condition& when,
                   std::function<Choice::Items(const Scene&)> items, Read read, Write write);
    void addMenu(const GameOption& option, const Condition& when);
    void addText(const GameOption& option, const Condition& when);
    void addPages();
    void addGame();
    void addRange(const Condition& when);
    void addPlayers();

    FlowLayout* flow_;
    QHBoxLayout* tools_;
    QHBoxLayout* pages_ = nullptr;
    std::vector<std::function<void(const Scene&)>> followers_;
};

} // namespace guesswork

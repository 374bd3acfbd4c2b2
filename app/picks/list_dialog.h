#pragma once

#include "base/files.h"
#include "game/game_option.h"
#include "model/classroom.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace guesswork {

class Button;
class Choice;

/// Takes a teacher's own lists for the game on show, typed, pasted or from a file, and says how
/// they are read.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    ListDialog(Classroom& room, QWidget* window);

    // Both fill the game's first list.
    void readFile(const QString& path);
    void takeFile(const NamedBytes& file) { holdFile(parts_.front().box, file); }

private:
    struct Part {
        const GameOption* option;
        QPlainTextEdit* box;
    };

    QLayout* makePart(const GameOption& option);
    void holdFile(QPlainTextEdit* box, const NamedBytes& file);
    void showFile(const QString& encoding);
    /// Throws Failure. Adds what there is to tell of the reading.
    Setup setupAsTyped(QStringList& notices) const;
    void check();
    void report(const QString& text, bool wrong);

    Classroom& room_;
    Scene scene_;
    std::vector<Part> parts_;
    NamedBytes file_; ///< the last one, which may need another encoding
    QPlainTextEdit* fileBox_ = nullptr;
    Choice* encodings_;
    QLabel* message_;
    Button* use_;
    QTimer pause_;
};

} // namespace guesswork

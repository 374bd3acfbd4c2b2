#pragma once

#include "game/scene.h"

#include <QColor>
#include <QStringList>

namespace guesswork {

/// The controls with which a class gives its answer.
struct AnswerPad {
    struct Button {
        Answer answer;
        QString text;
    };
    std::vector<Button> buttons;
    /// Shown in a field for typing the answer. Without it there is no field, and buttons are large.
    QString example = {};
};

/// The look of one sign of an answer, on which a symbol of the guess is written in black.
struct AnswerTile {
    QChar sign;
    QColor color;
    bool isRound = false;
};

/// How a game's answers are written, read, offered and ordered. Readers throw Failure.
class Answers {
public:
    virtual ~Answers() = default;

    /// As lesson files and JSON have it, for good: "higher", "1A2B".
    virtual QString name(const Setup& setup, Answer answer) const = 0;
    /// The same in the language in use.
    virtual QString text(const Setup& setup, Answer answer) const { return name(setup, answer); }
    /// Takes a name or a text, and any other spelling that the game knows.
    virtual Answer read(const Setup& setup, const QString& text) const = 0;
    /// Parts several answers that were typed in a row.
    virtual QStringList split(const QString& text) const = 0;

    virtual AnswerPad pad(const Game& game) const = 0;
    /// For a web page, where an answer's text has a sign for each symbol of the guess.
    virtual std::vector<AnswerTile> tiles() const { return {}; }
    /// The keys that give an answer while the class is asked for one.
    virtual std::map<Qt::Key, Answer> keys() const { return {}; }
    /// −1 if it leads left in the tree, 1 if right. Answers of one side keep their own order.
    virtual int side(Answer /*answer*/) const { return 0; }
};

QString answerName(const Scene& scene, Answer answer);
QString answerText(const Scene& scene, Answer answer);
Answer readAnswer(const Scene& scene, const QString& text);
/// Whether the answer says that the guess is the secret.
bool isRightGuess(const Scene& scene, const Game& game, Turn turn);

} // namespace guesswork

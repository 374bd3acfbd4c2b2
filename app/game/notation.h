#pragma once

#include "game/scene.h"

#include <QColor>
#include <QJsonValue>
#include <QStringList>

namespace guesswork {

/// A game may write its guesses otherwise than its secrets.
enum class Use { Secret, Guess };

/// How a game's secrets and guesses are written and read. Readers throw Failure.
class Notation {
public:
    /// Buttons with which a guess is typed, a symbol at a time.
    struct Keypad {
        std::vector<std::pair<QChar, QColor>> keys;
        int length = 0;
        bool operator==(const Keypad&) const = default;
    };

    virtual ~Notation() = default;

    /// It may leave out what all the values `among` have in common.
    virtual QString write(const Scene& scene, Use use, Value value, Range among) const = 0;
    /// Stands before a guess that has no sentence around it: the ">" of ">50".
    virtual QString guessMark() const { return {}; }
    /// A guess where there is little room. By default it is written out after its mark.
    virtual QString label(const Scene& scene, Value guess, Range among) const;
    virtual QJsonValue json(const Scene& scene, Use use, Value value) const = 0;
    /// Takes only what the game has.
    virtual Value read(const Scene& scene, Use use, const QString& text) const = 0;
    /// Reads what json() gives, as lesson files and --guesses have it. By default, as read().
    virtual Value load(const Scene& scene, Use use, const QString& text) const;
    /// Some secrets that lie side by side on a line.
    virtual QString writeSpan(const Scene& scene, Range secrets) const;
    virtual QStringList splitGuesses(const QString& text) const;
    virtual Keypad keypad(const Setup& /*setup*/) const { return {}; }
    /// Whether a secret or a guess may begin with a letter: by default, if an item or a key does.
    virtual bool takesLetters(const Scene& scene) const;

    /// The whole numbers that its secrets and guesses are typed as, if they are.
    virtual std::optional<Range> typedNumbers(const Setup& /*setup*/) const { return {}; }
    /// The secret that a guess names. A question names none.
    virtual std::optional<Value> secretNamed(Value guess) const { return guess; }
};

QString secretText(const Scene& scene, Value secret, Range among = {});
QString guessText(const Scene& scene, Value guess, Range among = {});
/// With its mark, and perhaps cut short.
QString guessLabel(const Scene& scene, Value guess, Range among = {});
QJsonValue valueJson(const Scene& scene, Use use, Value value);
Value readSecret(const Scene& scene, const QString& text);
Value readGuess(const Scene& scene, const QString& text);
Value loadGuess(const Scene& scene, const QString& text);

} // namespace guesswork

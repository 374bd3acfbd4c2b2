#pragma once

#include "game/scene.h"

#include <QHash>
#include <QRegularExpression>

namespace guesswork {

/// A number or a code in what a program printed.
struct Mention {
    QString text;
    std::optional<Value> guess; ///< empty if it is none of the game's, as 50.5
    double number = 0;
    QString context;    ///< the words around it
    int likelihood = 0; ///< that it is the guess: above 0 if its words or its changes suggest so
};

/// Tells a program's guess from the other numbers that it prints.
class GuessReader {
public:
    /// `marker` is the text of --guess.
    GuessReader(const Setup& setup, const QString& marker);

    /// Takes what it said at one turn and after different answers. A guess follows the answers; a
    /// greeting, a menu or a count does not.
    void learn(QStringList texts);
    /// From now on, any number with the same words around it is likely to be a guess.
    void trust(const Mention& guess);

    /// Those that may be a guess, in order.
    std::vector<Mention> mentionsIn(const QString& said) const;
    std::optional<Mention> guessIn(const QString& said) const;

    bool readsCodes() const;

private:
    std::vector<Mention> everyMention(const QString& said) const;
    std::optional<Value> valueOf(QString text) const;

    Scene game_;
    QRegularExpression pattern_;
    bool isMarked_;
    QHash<QString, int> learnt_; ///< what each context adds to the likelihood
};

/// The range that a program names before or with its first guess.
std::optional<Range> announcedRange(const QString& said, std::optional<Value> firstGuess);

} // namespace guesswork

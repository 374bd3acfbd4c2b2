#pragma once

#include "game/scene.h"
#include "programs/judging/assignment.h"

#include <QRegularExpression>

namespace guesswork {

/// How a console program writes its guesses and reads the answers.
class Dialect {
public:
    /// Throws Failure for a game that programs cannot play, or for a bad --guess or --words.
    explicit Dialect(const Assignment& assignment);

    struct Heard {
        QString text;               ///< empty if nothing looks like a guess
        std::optional<Value> guess; ///< empty if it is none after all, as 50.5
    };

    /// The last that is marked by --guess, or without that option the last of all.
    Heard guessIn(const QString& said) const { return last(marked_, said); }
    Heard unmarkedIn(const QString& said) const { return last(anywhere_, said); }
    /// Every guess that --guess marks.
    std::vector<Value> markedIn(const QString& said) const;

    QString answerLine(Answer answer) const;
    /// The lines of --input.
    QStringList inputLines(Value secret) const;
    /// Empty unless the secrets are numbers.
    std::optional<Range> range() const;
    /// Of processor time for one guess.
    double secondsToThink() const;

private:
    Heard last(const QRegularExpression& pattern, const QString& said) const;
    std::optional<Value> valueOf(QString text) const;

    Scene game_;
    QStringList words_;
    QStringList inputs_;
    QRegularExpression anywhere_;
    QRegularExpression marked_;
};

} // namespace guesswork

#pragma once

#include "model/frame.h"

#include <QCoreApplication>
#include <QStringList>

namespace guesswork {

/// The strategy in pseudocode. The line being carried out holds the real values.
struct RuleText {
    QStringList lines;
    qsizetype lit = 0;
    QStringList support; ///< what real code needs above it; shown where there is room
};

/// What a game writes its rule with.
class RuleWriter {
    Q_DECLARE_TR_FUNCTIONS(RuleWriter)

public:
    explicit RuleWriter(const Frame& shown)
        : frame(shown), answered(shown.line().openGuess() ? nullptr : shown.line().lastAnswered()) {
    }

    /// The loop, and the line in which the guess is picked: %1 stands for the strategy's words.
    void begin(const QString& loop = tr("repeat"), const QString& pick = tr("guess ← %1"));
    /// The same for a game on a line, whose strategies name the ends of what is left.
    void beginOnALine(const QString& loop = tr("repeat"), const QString& pick = tr("guess ← %1"));
    /// The strategy's words, between these ends, or those for a guess that is not the strategy's.
    QString choice(const QString& low, const QString& high) const;
    /// A line of the loop. The result shows while the line is lit.
    void add(const QString& text, bool lit, const QString& result = {});
    bool heard(Answer answer) const { return answered && answered->move.answer == answer; }
    /// The guess that has just had this answer, or else its name.
    QString guessIf(Answer answer, const QString& name = tr("guess")) const;

    const Frame& frame;
    const PlayedTurn* const answered; ///< null unless its answer is the beat on show
    RuleText rule;
};

/// Which of Words::ruleLanguages() is on show; empty for pseudocode. A student's way has no code.
std::optional<qsizetype> ruleLanguageOf(const Scene& scene);

/// Needs the frame's lines.
RuleText ruleText(const Frame& frame);

} // namespace guesswork

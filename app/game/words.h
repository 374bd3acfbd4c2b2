#pragma once

#include "game/complaint.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace guesswork {

struct Frame;
struct PlayedTurn;
class RuleWriter;

/// What a game's things are called. All are translated.
struct Labels {
    QString title;
    QStringList setup;  ///< "1–100", "even odds"
    QString size;       ///< the setup in short: "1–100"
    QString hidden;     ///< "A hidden number"
    QString invitation; ///< how a student makes a guess
    QString guessEntry = QCoreApplication::translate("Labels", "Your guess");
    QString guessColumn = QCoreApplication::translate("Labels", "Guess");
    QString guessInTree = QStringLiteral("%1");
    QString split; ///< over the chart of one guess's answers, where guesses are ranked
    QString board = QCoreApplication::translate("Labels", "Candidates");
};

/// A word that the class may not know, and a sentence that says what it means. Both are translated.
struct Term {
    QString word;
    QString meaning;
};

/// How a search that may take minutes stands, with its best result so far.
struct SearchNews {
    QString going;   ///< short enough for a line of a terminal
    QString stopped; ///< says what is not proven
};

/// The sentences of a game. A frame that is handed over has its lines.
class Words {
public:
    virtual ~Words() = default;

    virtual Labels labels(const Scene& scene) const = 0;
    /// What is hidden, or what the class is to think of.
    virtual QString opening(const Frame& frame) const = 0;
    /// What an answer leaves.
    virtual QString outcome(const Frame& frame, const PlayedTurn& turn) const = 0;
    /// The same for a frame that withholds the counts. Without it, only the answer is told.
    virtual QString outcomeWithoutCounts(const Frame& /*frame*/, const PlayedTurn& /*turn*/) const {
        return {};
    }
    /// How far a rival has come, where the candidates are on show: "Random has 12 left". Where it
    /// is empty, the rival's last turn is told.
    virtual QString standing(const Scene& scene, const QString& rival, std::optional<Count> left,
                             double bitsLeft) const;
    /// Said after the outcome, in place of the answer's bits.
    virtual QString remark(const Frame& /*frame*/, const PlayedTurn& /*turn*/) const { return {}; }
    /// Said in place of "It is 68, found in 6 guesses."
    virtual QString ending(const Frame& /*frame*/) const { return {}; }
    /// Said after the secret is named.
    virtual QString epilogue(const Frame& /*frame*/) const { return {}; }
    /// Why these turns, found by findClash(), cannot all be true.
    virtual QString clash(const Scene& scene, std::span<const Turn> turns) const = 0;
    /// Those that only this game uses.
    virtual std::vector<Term> terms() const { return {}; }
    /// The pseudocode around the strategy's own line.
    virtual void writeRule(RuleWriter& rule) const = 0;
    /// The programming languages in which writeRule() can also write, for View::ruleLanguage.
    virtual QStringList ruleLanguages() const { return {}; }
    /// Empty unless the scene's strategies need such a search, and it has not ended. It takes no
    /// time, and is asked from any thread.
    virtual std::optional<SearchNews> searchNews(const Scene& /*scene*/) const { return {}; }
    /// For an error that only this game has, or words in its own way.
    virtual std::optional<Complaint> complaint(const Error& /*error*/,
                                               const Scene& /*scene*/) const {
        return {};
    }
};

} // namespace guesswork

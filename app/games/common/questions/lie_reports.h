#pragma once

#include "game/game_reports.h"

namespace guesswork {

/// Reports a guess's information beside its bits, and which answers were false.
class LieReports : public GameReports {
public:
    std::vector<Fact> stepFacts(const Position& after, double information) const override;
    void addKeys(OrderedJson& json, const OneGame& played) const override;
    QStringList closingLines(const OneGame& played) const override;

protected:
    /// Names the false answers, of which there may be none, by their numbers.
    virtual QString falseAnswersText(const QStringList& numbers) const;
};

inline const LieReports lieReports;

} // namespace guesswork

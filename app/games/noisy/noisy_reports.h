#pragma once

#include "games/common/questions/lie_reports.h"

namespace guesswork {

/// The game has no exact figures, and may name the wrong number. Its reports say how often it does.
class NoisyReports : public LieReports {
public:
    std::vector<Fact> stepFacts(const Position& after, double information) const override;
    void addKeys(OrderedJson& json, const OneGame& played) const override;
    QStringList closingLines(const OneGame& played) const override;
    QString noWorstText(const Setup& setup) const override;
    std::vector<Fact> tallyFacts(const Tally& tally) const override;
    QString promise(const Setup& setup) const override;
    QString tallyLine(const Scene& scene, const Results& results) const override;
    std::vector<RaceColumn> raceColumns(const Scene& scene, const Results& results) const override;

protected:
    QString falseAnswersText(const QStringList& numbers) const override;
};

} // namespace guesswork

#pragma once

#include "programs/judging/search/search_results.h"
#include "programs/languages/language.h"

namespace guesswork {

/// Tries one way to call one search.
class SearchTrial {
public:
    /// `number` is the driver's for `call`.
    SearchTrial(const Trial& trial, Driver& driver, int number, QString call);

    const QString& call() const { return call_; }

    /// A few quick cases, which show whether it is a search at all.
    std::vector<SearchOutcome> sample() const;
    bool mayBeRightOnShortLists() const;
    Judgement judge() const;
    std::vector<TraceStep> stepsOf(const Case& tried) const;

private:
    struct Manner {
        Count mostSteps = 100'000;
        Seed otherSeed = 0;
        bool watch = false;
    };

    /// Ends early, and then returns false, after a case that loses the process or is costly.
    bool run(const std::vector<Case>& cases, Manner manner,
             std::vector<SearchOutcome>& outcomes) const;
    void runEvenLists(std::vector<SearchOutcome>& outcomes) const;
    void confirm(Judgement& judgement, std::vector<SearchOutcome>& outcomes) const;

    const Trial& trial_;
    Driver& driver_;
    int number_;
    QString call_;
};

} // namespace guesswork

#include "programs/judging/search/search_trial.h"

#include "programs/judging/fault_line.h"
#include "programs/judging/judgement_json.h"

#include <algorithm>
#include <bit>
#include <random>

namespace guesswork {
namespace {

constexpr Count stepsOfASample = 5000;
constexpr double secondsForASearch = 1;

std::vector<Value> itemsOf(const Case& tried) {
    std::vector<Value> items = tried.items;
    while (std::ssize(items) < tried.length)
        items.push_back(itemAt(std::ssize(items)));
    return items;
}

std::vector<Case> evenCases(int length) {
    std::vector<Case> cases;
    for (Value target = 5; target < itemAt(length); target += 5)
        cases.push_back({length, target});
    return cases;
}

/// No item is so small as to pass for a position.
std::vector<Case> unevenCases(Seed seed) {
    std::mt19937_64 random(seed);
    const auto below = [&](Value limit) {
        return static_cast<Value>(random() % static_cast<quint64>(limit));
    };
    std::vector<Case> cases;
    for (const int length : {1, 2, 3, 7, 12, longestList}) {
        std::vector<Value> items, targets{40 + below(60)};
        while (std::ssize(items) < length) {
            items.push_back(targets.back() + 1 + below(below(4) == 0 ? 90 : 9));
            targets.insert(targets.end(), {items.back(), items.back() + 1 + below(9)});
        }
        // So that counting the calls tells nothing either.
        for (Value left = std::ssize(targets); left > 0; --left) {
            const auto drawn = targets.begin() + below(left);
            cases.push_back({length, *drawn, items});
            targets.erase(drawn);
        }
    }
    return cases;
}

/// To be sure of its result, a search must see the target, or the items on both sides of its gap.
bool looksSuffice(const CaseResult& result) {
    const std::vector<Value> items = itemsOf(result.tried);
    const Value place = std::ranges::lower_bound(items, result.tried.target) - items.begin();
    const auto sees = [&](Value index) {
        return index < 0 || index >= result.tried.length ||
               std::ranges::count(result.looks, index) > 0;
    };
    return sees(place) && (result.tried.index() || sees(place - 1));
}

} // namespace

SearchTrial::SearchTrial(const Trial& trial, Driver& driver, int number, QString call)
    : trial_(trial), driver_(driver), number_(number), call_(std::move(call)) {}

bool SearchTrial::run(const std::vector<Case>& cases, Manner manner,
                      std::vector<SearchOutcome>& outcomes) const {
    const auto seed = static_cast<Value>((trial_.assignment.seed + manner.otherSeed) % (1U << 31));
    QByteArray requests;
    for (const Case& tried : cases) {
        std::vector<Value> numbers{number_,      seed,         manner.mostSteps,
                                   manner.watch, tried.target, tried.length};
        std::ranges::copy(itemsOf(tried), std::back_inserter(numbers));
        requests += "search";
        for (const Value number : numbers)
            requests += ' ' + QByteArray::number(qint64{number});
        requests += '\n';
    }
    driver_.send(requests);
    for (const Case& tried : cases) {
        outcomes.push_back({tried, driver_.receive(secondsForASearch)});
        const QJsonObject& report = outcomes.back().reply.report;
        if (report.contains(u"lost") || report.contains(u"last") ||
            isCostly(endingIn(report).finding)) {
            driver_.stop();
            return false;
        }
    }
    return true;
}

std::vector<SearchOutcome> SearchTrial::sample() const {
    std::vector<SearchOutcome> outcomes;
    run({{7, 40}, {7, 20}, {7, 15}}, {stepsOfASample}, outcomes);
    return outcomes;
}

bool SearchTrial::mayBeRightOnShortLists() const {
    std::vector<SearchOutcome> outcomes;
    for (const int length : {0, 1, 2, 5}) {
        if (!run(evenCases(length), {stepsOfASample}, outcomes) ||
            outcomes.back().reply.report[u"finding"].toString("own-error") != u"own-error")
            return false;
    }
    // For an absent target, a result of another kind may still mean "not found".
    return std::ranges::all_of(
        readResults(outcomes, trial_.assignment.found), [](const CaseResult& result) {
            return !result.failed() ||
                   (result.finding == Finding::OtherResult && !result.tried.index());
        });
}

std::vector<TraceStep> SearchTrial::stepsOf(const Case& tried) const {
    std::vector<SearchOutcome> outcomes;
    run({tried}, {.mostSteps = stepsOfASample, .watch = true}, outcomes);
    return stepsIn(outcomes.front().reply.report);
}

void SearchTrial::runEvenLists(std::vector<SearchOutcome>& outcomes) const {
    Manner manner;
    Count longest = 0;
    bool runsAway = false;
    for (int length = 0; length <= longestList; ++length) {
        trial_.sandbox.task().report(static_cast<double>(length) / (longestList + 1));
        const auto known = std::ssize(outcomes);
        bool isWhole = run(evenCases(length), manner, outcomes);
        // An endless loop that prints may pass the limit on output first, which shows less.
        if (!isWhole && endingIn(outcomes.back().reply.report).finding == Finding::Output) {
            outcomes.erase(outcomes.begin() + known, outcomes.end());
            manner.mostSteps = stepsOfASample;
            isWhole = run(evenCases(length), manner, outcomes);
        }
        if (!isWhole)
            return;
        for (auto one = outcomes.begin() + known; one != outcomes.end(); ++one) {
            if (verdictOf(endingIn(one->reply.report).finding) == Verdict::Endless)
                runsAway = true;
            else
                longest = std::max<Count>(longest, one->reply.report[u"used"].toInt());
        }
        // The verdict is settled, so the other cases get less patience.
        if (runsAway)
            manner.mostSteps = std::min(Manner().mostSteps, 3 * longest + Count{8} * length + 100);
    }
}

void SearchTrial::confirm(Judgement& judgement, std::vector<SearchOutcome>& outcomes) const {
    const auto known = std::ssize(outcomes);
    run(unevenCases(trial_.assignment.seed), {}, outcomes);
    const std::vector<CaseResult> results = readResults(outcomes, trial_.assignment.found);
    std::vector<CaseResult> uneven(results.begin() + known, results.end());
    std::ranges::sort(uneven, {}, &CaseResult::tried);
    if (const auto failure = std::ranges::find_if(uneven, &CaseResult::failed);
        failure != uneven.end()) {
        judgement.cases.push_back(*failure);
        return;
    }
    if (!std::ranges::all_of(uneven, looksSuffice)) {
        judgement.finding = Finding::Uncounted;
        return;
    }
    std::vector<SearchOutcome> again;
    run(evenCases(longestList), {.otherSeed = 1}, again);
    Score total = 0;
    Score worst = 0;
    bool random = false;
    auto first = judgement.cases.end() - (2 * longestList + 1);
    for (const CaseResult& second : readResults(again, trial_.assignment.found))
        random = random || second.looks != (first++)->looks;
    for (first = judgement.cases.end() - (2 * longestList + 1); first != judgement.cases.end();
         ++first) {
        total += first->score;
        worst = std::max(worst, first->score);
    }
    judgement.rate(static_cast<double>(total) / (2 * longestList + 1), worst, random);
}

Judgement SearchTrial::judge() const {
    std::vector<SearchOutcome> outcomes;
    runEvenLists(outcomes);
    Judgement judgement{.call = call_,
                        .bestWorst = std::bit_width(unsigned{longestList}),
                        .cases = readResults(outcomes, trial_.assignment.found)};
    // Only a forged report ends the cases early with no failure.
    if (!judgement.failure() && judgement.tried() < Count{longestList + 1} * (longestList + 1))
        judgement.cases.back().finding = Finding::Abnormal;
    if (!judgement.failure())
        confirm(judgement, outcomes);
    const CaseResult* failure = judgement.failure();
    const Verdict verdict = failure ? verdictOf(failure->finding) : Verdict::Correct;
    if (failure) {
        const bool needsSteps = verdict == Verdict::Wrong ||
                                (verdict == Verdict::Endless && !isCostly(failure->finding));
        blameFaultLine(judgement, needsSteps ? stepsOf(failure->tried) : std::vector<TraceStep>());
    }
    for (CaseResult& result : judgement.cases)
        result.line = result.failed() ? result.line : 0;
    judgement.python2 = std::ranges::any_of(
        outcomes, [](const SearchOutcome& one) { return one.reply.report[u"python2"].toBool(); });
    if (verdict == Verdict::Unreadable)
        judgement.cases.clear();
    return judgement;
}

} // namespace guesswork

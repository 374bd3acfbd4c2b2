#include "programs/judging/search/search_examiner.h"

#include "programs/judging/fault_line.h"
#include "programs/judging/pattern.h"
#include "programs/judging/search/search_trial.h"

#include <QJsonArray>

#include <algorithm>

namespace guesswork {
namespace {

bool namesASearch(const QString& name) {
    static const auto searching =
        anyCase("se?a?rch|find|bin|^bs|bisect|chop|index|locat|look|contain|busca|cherch|such|dicho"
                "|erfen|查|搜|找|二分");
    return name.contains(searching);
}

bool namesADemonstration(const QString& name) {
    static const auto showing = anyCase(
        "test|demo|^main$|bench|tim(?:e|ing)|measure|report|print|show|display|verify|assert|^run"
        "|测试|測試|演示");
    return name.contains(showing);
}

bool namesOtherWork(const QString& name) {
    static const auto other = anyCase(
        "sort(?!ed)|swap|merge|partition|insert|remove|delete|^add|count|sum|ma(?:x|ximum)$|min$|fill"
        "|^read|input|generat|creat|shuffle|revers|^set|^get|排序");
    return name.contains(other) && !name.contains(u"search", Qt::CaseInsensitive);
}

/// A function that may be the program's search.
struct Candidate {
    const Search* search = nullptr;
    std::vector<SearchTrial> ways;
    std::size_t likeliest = 0; ///< the first way in which it looks at an item
    bool looks = false, returns = false, prints = false, asks = false;
    /// A function that shows its result. It stands in if only it is right.
    const Candidate* presenter = nullptr;

    bool isNamed() const {
        return namesASearch(search->name) && !namesADemonstration(search->name);
    }
    /// Overloads share a name, and the one with fewer arguments calls the other.
    bool calls(const Candidate& other) const {
        return search->uses.contains(other.search->name) &&
               (search->name != other.search->name || takesLessThan(other));
    }
    bool takesLessThan(const Candidate& other) const {
        return ways[likeliest].call().count(u',') < other.ways[other.likeliest].call().count(u',');
    }
};

std::vector<Candidate> candidatesOf(const Trial& trial, const Searches& searches) {
    std::vector<Candidate> candidates;
    int number = 0;
    for (const Search& search : searches.found) {
        Candidate candidate{&search};
        for (const QString& call : search.calls)
            candidate.ways.emplace_back(trial, *searches.driver, number++, call);
        if (!candidate.ways.empty())
            candidates.push_back(std::move(candidate));
    }
    return candidates;
}

void sample(Candidate& candidate) {
    for (std::size_t way = 0; way < candidate.ways.size() && !candidate.looks; ++way) {
        for (const SearchOutcome& outcome : candidate.ways[way].sample()) {
            const QJsonObject& report = outcome.reply.report;
            if (report.contains(u"lost"))
                return;
            candidate.looks = candidate.looks || !report[u"looks"].toArray().isEmpty();
            candidate.returns = candidate.returns || outcome.returnsSomething();
            candidate.prints = candidate.prints || !outcome.reply.printed.isEmpty();
            candidate.asks = candidate.asks || report[u"finding"].toString() == u"asks-for-input";
        }
        candidate.likeliest = candidate.looks ? way : 0;
    }
}

using Shortlist = std::vector<Candidate*>;

/// Keeps those of which something holds, unless it holds of none.
template <class Holds>
void prefer(Shortlist& shortlist, Holds holds) {
    if (std::ranges::any_of(shortlist, holds))
        std::erase_if(shortlist, [&](const Candidate* one) { return !holds(one); });
}

/// Of two that call each other, the caller is the search if it hands on the result, and else only
/// demonstrates it.
void passOverHelpersAndDemonstrations(Shortlist& shortlist) {
    Shortlist passedOver;
    for (Candidate* caller : shortlist) {
        for (Candidate* callee : shortlist) {
            if (!caller->calls(*callee) || callee->calls(*caller))
                continue;
            const bool onlyPrints = caller->prints && !caller->returns && callee->returns;
            const bool givesBounds = caller->returns && caller->takesLessThan(*callee) &&
                                     !namesADemonstration(caller->search->name);
            const bool wraps = givesBounds || (caller->isNamed() && !onlyPrints);
            passedOver.push_back(wraps ? callee : caller);
            if (!wraps)
                callee->presenter = caller;
        }
    }
    prefer(shortlist,
           [&](const Candidate* one) { return std::ranges::count(passedOver, one) == 0; });
}

/// Names can mislead, and a bound may be half-open, so another way counts if it is right.
/// One that may be right leaves the program in doubt.
Judgement judgeCandidate(const Candidate& candidate) {
    Judgement likeliest = candidate.ways[candidate.likeliest].judge();
    if (likeliest.isRight() || isCostly(likeliest.finding))
        return likeliest;
    std::vector<const SearchTrial*> others;
    for (const SearchTrial& way : candidate.ways) {
        if (way.call() != likeliest.call)
            others.push_back(&way);
    }
    if (const Candidate* presenter = candidate.presenter; presenter)
        others.push_back(&presenter->ways[presenter->likeliest]);
    for (const SearchTrial* way : others) {
        if (!way->mayBeRightOnShortLists())
            continue;
        Judgement other = way->judge();
        if (other.isRight())
            return other;
        if (other.finding == Finding::OtherResult)
            likeliest = std::move(other);
    }
    return likeliest;
}

} // namespace

JudgedSearch judgeSearch(const Trial& trial, const Searches& searches) {
    std::vector<Candidate> candidates = candidatesOf(trial, searches);
    if (!trial.assignment.call.isEmpty() && !candidates.empty())
        return {candidates.front().ways.front().judge(), true};

    Shortlist shortlist;
    QString listless;
    for (Candidate& candidate : candidates) {
        if (namesOtherWork(candidate.search->name))
            continue;
        if (candidates.size() > 1 || !candidate.search->evident)
            sample(candidate);
        // A broken search may never get as far as a look.
        if (candidate.looks || (candidate.search->evident && !candidate.asks))
            shortlist.push_back(&candidate);
        else if (candidate.isNamed())
            listless = candidate.search->name;
    }
    if (shortlist.empty())
        return {{.finding = listless.isEmpty() ? Finding::NothingToCall : Finding::NoList,
                 .detail = listless}};
    prefer(shortlist, [](const Candidate* one) { return one->looks || one->isNamed(); });
    passOverHelpersAndDemonstrations(shortlist);
    prefer(shortlist, [](const Candidate* one) { return !namesADemonstration(one->search->name); });
    prefer(shortlist, [](const Candidate* one) { return one->isNamed() || one->search->evident; });

    std::vector<Judgement> judgements;
    for (const Candidate* candidate : shortlist)
        judgements.push_back(judgeCandidate(*candidate));
    const Judgement& first = judgements.front();
    if (std::ranges::count(judgements, first.verdict(), &Judgement::verdict) <
        std::ssize(judgements)) {
        QStringList calls;
        for (const Judgement& judgement : judgements)
            calls << judgement.call;
        return {{.finding = Finding::FunctionsDiffer, .detail = calls.join(u'\n')}, true};
    }
    const Candidate& chosen = *shortlist.front();
    const bool looksLikeOne = chosen.search->evident || chosen.isNamed();
    return {first, first.isRight() || (looksLikeOne && first.finding != Finding::AsksForInput)};
}

std::vector<Trace> traceSearch(const Trial& trial, const Searches& searches,
                               const Judgement& judgement, const std::vector<Case>& cases) {
    std::vector<Trace> traces;
    for (const Candidate& candidate : candidatesOf(trial, searches)) {
        const auto way = std::ranges::find(candidate.ways, judgement.call, &SearchTrial::call);
        if (way == candidate.ways.end())
            continue;
        for (const Case& tried : cases) {
            const auto known = std::ranges::find(judgement.cases, tried, &CaseResult::tried);
            if (known == judgement.cases.end())
                break;
            traces.push_back({*known, way->stepsOf(tried)});
            findFaultLine(traces.back());
        }
        break;
    }
    return traces;
}

} // namespace guesswork

#include "programs/judging/judgement.h"

#include <algorithm>

namespace guesswork {

Verdict verdictOf(Finding finding) {
    constexpr std::pair<Finding, Verdict> firstOfEach[] = {
        {Finding::TextResult, Verdict::Unclear}, {Finding::Syntax, Verdict::Unreadable},
        {Finding::Error, Verdict::Crash},        {Finding::Steps, Verdict::Endless},
        {Finding::WrongResult, Verdict::Wrong},  {Finding::TooMany, Verdict::Slow}};
    for (const auto& [first, verdict] : firstOfEach) {
        if (finding >= first)
            return verdict;
    }
    return Verdict::Correct;
}

bool isCostly(Finding finding) {
    return finding == Finding::Time || finding == Finding::Output || finding == Finding::Memory ||
           finding == Finding::Processes;
}

std::optional<Value> Case::index() const {
    if (!items.empty()) {
        const auto place = std::ranges::find(items, target);
        return place == items.end() ? std::nullopt : std::optional<Value>(place - items.begin());
    }
    if (target % 10 != 0)
        return {};
    return target / 10 - 1;
}

bool Judgement::doesTask() const {
    const auto looks = [](const CaseResult& result) { return !result.looks.empty(); };
    return !call.isEmpty() || !words.isEmpty() || finding == Finding::FunctionsDiffer ||
           std::ranges::any_of(cases, looks);
}

void Judgement::blame(const CaseResult& result) {
    finding = result.finding;
    line = result.line;
    detail = result.detail;
}

void Judgement::rate(double meanScore, Score worstScore, bool random) {
    mean = meanScore;
    worst = worstScore;
    if (random)
        finding = Finding::Random;
    else if (worstScore > 2 * bestWorst)
        finding = Finding::TooMany;
}

Count Judgement::passed() const {
    return std::ranges::count(cases, Finding::Right, &CaseResult::finding);
}

const CaseResult* Judgement::failure() const {
    const auto first = std::ranges::find_if(cases, &CaseResult::failed);
    return first == cases.end() ? nullptr : &*first;
}

} // namespace guesswork

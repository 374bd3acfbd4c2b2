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

std::optional<Value> Case::index() const {
    if (target % 10 != 0)
        return {};
    return target / 10 - 1;
}

Count Judgement::passed() const {
    return std::ranges::count(cases, Finding::Right, &CaseResult::finding);
}

const CaseResult* Judgement::failure() const {
    const auto first = std::ranges::find_if(
        cases, [](const CaseResult& result) { return result.finding != Finding::Right; });
    return first == cases.end() ? nullptr : &*first;
}

} // namespace guesswork

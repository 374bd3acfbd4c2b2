#include "shared/split.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace guesswork {

const Branch* Split::find(Answer answer) const {
    const auto match = std::ranges::find(branches, answer, &Branch::answer);
    return match == branches.end() ? nullptr : &*match;
}

Split evenSplit(std::vector<Branch> branches) {
    std::erase_if(branches, [](const Branch& branch) { return branch.count <= 0; });
    Count total = 0;
    for (const Branch& branch : branches)
        total += branch.count;
    double bits = 0;
    for (Branch& branch : branches) {
        const auto count = static_cast<double>(branch.count);
        branch.chance = count / static_cast<double>(total);
        // log1p keeps the digits of an answer that is all but certain.
        branch.bits =
            std::log1p(static_cast<double>(total - branch.count) / count) / std::numbers::ln2;
        bits += branch.chance * branch.bits;
    }
    return {std::move(branches), bits};
}

double binaryEntropy(double chance) {
    if (chance <= 0 || chance >= 1)
        return 0;
    return -chance * std::log2(chance) - (1 - chance) * std::log1p(-chance) / std::numbers::ln2;
}

Split yesNoSplit(Branch no, Branch yes, double noise) {
    Split split{{no, yes}};
    std::erase_if(split.branches, [](const Branch& branch) { return branch.count == 0; });
    for (const Branch& branch : split.branches)
        if (branch.chance > 0)
            split.bits += branch.chance * branch.bits;
    // An answer that is all noise differs from that noise by rounding alone.
    constexpr double rounding = 1e-13;
    split.information = split.bits - noise > rounding * noise ? split.bits - noise : 0;
    return split;
}

RatedGuess ratedAfter(const std::vector<RatedGuess>& ranking, Value guess, const Split& split) {
    if (ranking.empty())
        return {guess, split.bits, split.information};
    return {guess, std::min(split.bits, ranking.back().bits),
            std::min(split.information, ranking.back().information)};
}

} // namespace guesswork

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

} // namespace guesswork

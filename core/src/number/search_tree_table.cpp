#include "number/search_tree_table.h"

#include "guesswork/error.h"
#include "number/triangle.h"

#include <numeric>

namespace guesswork {

SearchTreeTable::SearchTreeTable(Range items, const std::function<double(Value)>& chanceOfItem,
                                 const std::function<double(Value)>& chanceOfGap, const Task& task)
    : items_(items) {
    if (items.size() > mostItems)
        throw Error(Problem::TooManyItems, items.size(), {1, mostItems});
    for (Value item = items.low; item <= items.high; ++item)
        chances_.items.push_back(chanceOfItem(item));
    for (Value item = items.low; item <= items.high + 1; ++item)
        chances_.gaps.push_back(chanceOfGap(item));
    trees_ = solveSearchTrees(chances_, task);
}

double SearchTreeTable::weight(Range part) const {
    const auto first = chances_.items.begin() + (part.low - items_.low);
    return std::accumulate(first, first + part.size(), gapWeight(part));
}

double SearchTreeTable::cost(Range part) const {
    return part.empty() ? 0 : trees_.costs[cellOf(part)];
}

double SearchTreeTable::costWithGaps(Range part) const {
    return cost(part) + gapWeight(part);
}

Value SearchTreeTable::root(Range part) const {
    return cost(part) > 0 ? items_.low + trees_.roots[cellOf(part)] : part.midpoint();
}

Count SearchTreeTable::cellOf(Range part) const {
    return triangleIndex(part.low - items_.low, part.high - items_.low);
}

double SearchTreeTable::gapWeight(Range part) const {
    const auto first = chances_.gaps.begin() + (part.low - items_.low);
    return std::accumulate(first, first + part.size() + 1, 0.0);
}

} // namespace guesswork

#pragma once

#include "number/search_trees.h"

#include <functional>

namespace guesswork {

/// The working of the optimal search tree, laid out as in Cormen, Leiserson, Rivest and Stein,
/// "Introduction to Algorithms", 15.5. A part is a run of items with the gaps in and around it; the
/// empty part {i, i − 1} is the gap before item i. All figures are in chances of the whole game.
class SearchTreeTable {
public:
    static constexpr Count mostItems = 1000;

    /// `chanceOfGap` is asked about the gap before each item, and before one past the last.
    /// Throws TooManyItems.
    SearchTreeTable(Range items, const std::function<double(Value)>& chanceOfItem,
                    const std::function<double(Value)>& chanceOfGap, const Task& task);

    Range items() const { return items_; }

    /// The chance that the search comes to this part: the book's w.
    double weight(Range part) const;
    /// What the part's best tree adds to the mean score; 0 for an empty part.
    double cost(Range part) const;
    /// The book's e, which counts arriving at a gap as one more look.
    double costWithGaps(Range part) const;

    /// The lowest best root of a part that is not empty; its midpoint if it has no weight.
    Value root(Range part) const;

private:
    Count cellOf(Range part) const;
    double gapWeight(Range part) const;

    Range items_;
    SearchWeights<double> chances_;
    SearchTrees trees_;
};

} // namespace guesswork

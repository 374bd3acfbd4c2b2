#include "pay/cost_table.h"

#include "guesswork/error.h"
#include "number/triangle.h"

#include <algorithm>

namespace guesswork {

// As a guess moves up, its lower side gets dearer and its higher side cheaper. Above the point
// where they cross, the first guess is best. Up to it, the best is the least of guess + higher
// side, over a window that only slides down as the part grows downward.
CostTable::CostTable(Range range, const Task& task) : range_(range) {
    const Count size = range.size();
    if (size > mostNumbers)
        throw Error(Problem::TooManyForStrategy, size, {1, mostNumbers}, "min-cost");
    struct Option {
        Count guess;
        Score cost;
    };
    std::vector<Option> window(size); // from `oldest` to `end`: lower guesses, at rising costs
    cells_.reserve(triangleCells(size));
    for (Count last = 0; last < size; ++last) {
        task.report(static_cast<double>(cells_.size()) / static_cast<double>(triangleCells(size)));
        cells_.resize(triangleCells(last + 1));
        const auto cell = [this](Count from, Count to) -> std::int32_t& {
            return cells_[triangleIndex(from, to)];
        };
        Count crossing = last - 1; // the highest guess whose lower side is not the dearer one
        Count oldest = 0;
        Count end = 0;
        for (Count first = last - 1; first >= 0; --first) {
            while (crossing > first && cell(first, crossing - 1) > cell(crossing + 1, last))
                --crossing;
            const Option newest{first, range.low + first + cell(first + 1, last)};
            while (end > oldest && window[end - 1].cost >= newest.cost)
                --end;
            window[end++] = newest;
            while (window[oldest].guess > crossing)
                ++oldest;
            const Score aboveCrossing = range.low + crossing + 1 + cell(first, crossing);
            cell(first, last) =
                static_cast<std::int32_t>(std::min(window[oldest].cost, aboveCrossing));
        }
    }
}

Score CostTable::cost(Range part) const {
    if (part.size() < 2)
        return 0;
    return cells_[triangleIndex(part.low - range_.low, part.high - range_.low)];
}

Score CostTable::costOfGuess(Range part, Value guess) const {
    return guess + std::max(cost({part.low, guess - 1}), cost({guess + 1, part.high}));
}

Value CostTable::bestGuess(Range part) const {
    const Score least = cost(part);
    Value guess = part.low;
    while (guess < part.high && costOfGuess(part, guess) != least)
        ++guess;
    return guess;
}

} // namespace guesswork

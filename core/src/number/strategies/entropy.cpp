#include "number/catalogue.h"
#include "number/interval_strategy.h"
#include "number/odds/information.h"

namespace guesswork {
namespace {

/// No guess in a tail gets more bits than this. The tail weighs no more than the rest, and no
/// number in it more than `heaviest`. The bits grow with the weight up to and including the guess,
/// and with the guess's own share of that until it is a half.
WideReal mostBitsInTail(WideReal tail, WideReal heaviest, WideReal rest) {
    const double share = std::min(0.5, (heaviest / tail).toDouble());
    return answerBits(tail * WideReal(1 - share), tail * WideReal(share), rest);
}

/// Starts at the median and looks outward only as far as a better guess can lie.
class MostBits final : public OddsStrategy {
public:
    using OddsStrategy::OddsStrategy;

private:
    Count chooseRank(Range ranks, const Task& task) const override {
        const auto bitsOf = [&](Count rank) {
            task.check();
            return answerBits(odds().sum({ranks.low, rank - 1}), odds().weightAt(rank),
                              odds().sum({rank + 1, ranks.high}));
        };
        const auto ceiling = [&](Range tail, Range rest) {
            return mostBitsInTail(odds().sum(tail), odds().heaviest(tail), odds().sum(rest));
        };

        const Count median = odds().median(ranks);
        Count best = median;
        WideReal most = bitsOf(median);
        for (Count rank = median + 1; rank <= ranks.high; ++rank) {
            if (!clearlyAbove(ceiling({rank, ranks.high}, {ranks.low, rank - 1}), most))
                break;
            if (const WideReal bits = bitsOf(rank); clearlyAbove(bits, most)) {
                best = rank;
                most = bits;
            }
        }
        // On the way down, a tie is enough.
        for (Count rank = median - 1; rank >= ranks.low; --rank) {
            if (clearlyAbove(most, ceiling({ranks.low, rank}, {rank + 1, ranks.high})))
                break;
            if (const WideReal bits = bitsOf(rank); !clearlyAbove(most, bits)) {
                best = rank;
                most = std::max(most, bits);
            }
        }
        return best;
    }
};

} // namespace

StrategyPtr makeIntervalEntropy(const GamePtr& game, const Task& task) {
    if (!asIntervalGame(*game).odds())
        return makeBinary(game, task);
    return std::make_shared<MostBits>(game);
}

} // namespace guesswork

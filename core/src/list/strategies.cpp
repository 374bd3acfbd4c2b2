#include "list/strategies.h"

#include "list/list_game.h"
#include "number/odds/most_bits.h"
#include "shared/random.h"
#include "shared/referee.h"
#include "shared/shortcuts.h"

#include <array>

namespace guesswork {
namespace {

/// A fixed strategy that needs only the indices of the items left.
class ItemRule final : public Strategy {
public:
    using Rule = std::function<Count(Range items, const Task&)>;

    explicit ItemRule(Rule rule) : rule_(std::move(rule)) {}

    Value guess(const Position& position, Seed /*seed*/, const Task& task) const override {
        return rule_(itemsAmong(position.span()), task);
    }

private:
    Rule rule_;
};

template <Count (*rule)(Range)>
StrategyPtr ignoringOdds(const GamePtr& /*game*/, const Task& /*task*/) {
    return std::make_shared<ItemRule>([](Range items, const Task&) { return rule(items); });
}

/// Bisects where no weight is left.
template <typename Rule>
StrategyPtr usingOdds(const GamePtr& game, Rule rule) {
    return std::make_shared<ItemRule>(
        [game, choose = std::move(rule)](Range items, const Task& task) -> Count {
            const ListGame& list = ListGame::of(*game);
            const Range ranks = list.odds().ranksIn(secretsAround(items));
            return ranks.empty() ? items.midpoint() : choose(list, items, ranks, task);
        });
}

Count middleItem(Range items) {
    return items.midpoint();
}

Count firstItem(Range items) {
    return items.low;
}

/// The first item at or past the median, or the last if only its gap is.
Count medianItem(const ListGame& game, Range items, Range ranks, const Task& /*task*/) {
    return std::min(game.odds().numberAt(game.odds().median(ranks)) / 2, items.high);
}

Count mostInformativeItem(const ListGame& game, Range items, Range ranks, const Task& task) {
    const WeightTree& odds = game.odds();
    // An item with no weight at or beside it can only tie with one that has some.
    const auto ranksAt = [&](Count item) -> std::optional<Range> {
        if (odds.ranksIn(secretsAround({item, item})).empty())
            return {};
        return odds.ranksIn({secretOfItem(item), secretOfItem(item)});
    };
    return placeOfMostBits(odds, ranks, items, medianItem(game, items, ranks, task), ranksAt, task);
}

template <auto rule>
StrategyPtr makeUsingOdds(const GamePtr& game, const Task& /*task*/) {
    return usingOdds(game, rule);
}

StrategyPtr makeOptimal(const GamePtr& game, const Task& task) {
    if (!hasOdds(game->setup()))
        return ignoringOdds<evenOptimalRoot>(game, task);
    SearchWeights<WideReal> weights;
    for (Value secret = 0; secret < game->secretCount(); ++secret)
        (itemOfSecret(secret) ? weights.items : weights.gaps)
            .push_back(ListGame::of(*game).weightOf(secret));
    return usingOdds(game, [roots = OptimalRoots(weights, task)](const ListGame& list, Range items,
                                                                 Range ranks, const Task& inner) {
        const std::optional<Count> root = roots.rootOf(items, list.odds().sum(ranks));
        return root ? *root : medianItem(list, items, ranks, inner);
    });
}

class RandomItem final : public Strategy, public Shortcuts {
public:
    explicit RandomItem(GamePtr game) : game_(std::move(game)) {}

    bool isFixed() const override { return false; }

    // The draw depends on the items and not on the way there, so a seed stands for one tree.
    Value guess(const Position& position, Seed seed, const Task& /*task*/) const override {
        const Range items = itemsAmong(position.span());
        const Count label = items.low * (game_->setup().length + 1) + items.high;
        return items.low + Random(seed, static_cast<std::uint64_t>(label)).below(items.size());
    }

    // An item is looked at if it is drawn first of all from it to the target.
    std::optional<Analysis> analyzeDirectly(const Task& /*task*/) const override {
        const Count length = game_->setup().length;
        std::vector<double> harmonic{0};
        for (Count count = 1; count <= length; ++count)
            harmonic.push_back(harmonic.back() + 1 / static_cast<double>(count));
        const Range all = game_->start()->span();
        double mean = 0;
        for (Value secret = all.low; secret <= all.high; ++secret) {
            const double looks = harmonic[itemsAmong({all.low, secret}).size()] +
                                 harmonic[itemsAmong({secret, all.high}).size()] -
                                 (itemOfSecret(secret) ? 1 : 0);
            mean += looks * listChanceWithin(*game_, {secret, secret}, all);
        }
        return Analysis{mean, length, std::nullopt};
    }

private:
    GamePtr game_;
};

StrategyPtr makeRandom(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<RandomItem>(game);
}

constexpr std::array listRows{
    StrategyRow{"binary", upTo<anySize>, ignoringOdds<middleItem>},
    StrategyRow{"linear", upTo<anySize>, ignoringOdds<firstItem>},
    StrategyRow{"random", upTo<anySize>, makeRandom},
    StrategyRow{"median", upTo<anySize>, makeUsingOdds<medianItem>},
    StrategyRow{"entropy", upTo<anySize>, makeUsingOdds<mostInformativeItem>},
    StrategyRow{"optimal", upTo<anySize>, makeOptimal},
};

} // namespace

std::span<const StrategyRow> listStrategies() {
    return listRows;
}

} // namespace guesswork

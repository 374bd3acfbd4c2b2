#include "word/strategies.h"

#include "shared/decision_memo.h"
#include "shared/parallel.h"
#include "shared/shortcuts.h"
#include "shared/tree_walk.h"
#include "word/lexicon.h"
#include "word/optimal/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace guesswork {
namespace {

class WordStrategy : public Strategy {
public:
    explicit WordStrategy(const Setup& setup) {
        if (!setup.first.empty())
            first_ = setup.words.valueOf(setup.first);
    }

    Value guess(const Position& position, Seed seed, const Task& task) const final {
        const WordPosition& here = asWordPosition(position);
        if (first_ && here.turns().empty())
            return *first_;
        return here.candidates().size() <= 1 ? here.drawEvenly(seed) : choose(here, seed, task);
    }

private:
    /// There are at least two candidates.
    virtual Value choose(const WordPosition& here, Seed seed, const Task& task) const = 0;

    std::optional<Value> first_;
};

class RandomWordStrategy final : public WordStrategy {
public:
    using WordStrategy::WordStrategy;
    bool isFixed() const override { return false; }

private:
    Value choose(const WordPosition& here, Seed seed, const Task& /*task*/) const override {
        return here.drawEvenly(seed);
    }
};

class FirstWordStrategy final : public WordStrategy {
public:
    using WordStrategy::WordStrategy;

private:
    Value choose(const WordPosition& here, Seed /*seed*/, const Task& /*task*/) const override {
        return here.candidates().front();
    }
};

/// Searches for each guess once.
class SearchingWordStrategy final : public WordStrategy, public Shortcuts {
public:
    using Search = std::function<Value(const WordPosition&, const Task&)>;

    SearchingWordStrategy(GamePtr game, Search search)
        : WordStrategy(game->setup()), game_(std::move(game)), search_(std::move(search)) {}

    /// Takes the decisions on all cores, and leaves the walk only to add them up.
    std::optional<Analysis> analyzeDirectly(const Task& task) const override {
        decideAll(task);
        return walkTree(*game_, *this, game_->start(), 0, task.silent()).value().analysis;
    }

    void decideAll(const Task& task) const {
        const Task silent = task.silent();
        std::vector<PositionPtr> second;
        addUndecided(*game_->start(), second, silent);
        std::ranges::sort(second, std::ranges::greater(), &Position::remaining);
        // The work grows faster than the size, and after a poor opening one part is most of it.
        const auto workOf = [](const PositionPtr& position) {
            return std::pow(static_cast<double>(position->remaining().value()), 3);
        };
        double whole = 0;
        for (const PositionPtr& position : second)
            whole += workOf(position);
        std::mutex reporting;
        double done = 0;
        forEachInParallel(second.size(), 0, silent, [&](std::size_t index) {
            double own = 0;
            const Task part{task.stop, [&](double share) {
                                const std::scoped_lock lock(reporting);
                                done += (share - std::exchange(own, share)) * workOf(second[index]);
                                task.report(std::min(done / whole, 1.0));
                            }};
            guess(*second[index], 0, part);
            for (std::vector pending{second[index]}; !pending.empty();) {
                const PositionPtr next = std::move(pending.back());
                pending.pop_back();
                addUndecided(*next, pending, silent);
            }
            part.report(1);
        });
    }

private:
    Value choose(const WordPosition& here, Seed /*seed*/, const Task& task) const override {
        if (const std::optional<Value> known = memo_.find(here.turns()))
            return *known;
        const Value best = search_(here, task);
        if (here.candidates().size() > 2)
            memo_.keep(here.turns(), best);
        return best;
    }

    /// Adds the positions that can follow the guess here, and need a search.
    void addUndecided(const Position& position, std::vector<PositionPtr>& list,
                      const Task& task) const {
        const Value word = guess(position, 0, task);
        for (const Branch& branch : position.split(word, task).branches) {
            task.check();
            if (branch.count > 2 && std::isfinite(branch.bits))
                list.push_back(position.after({word, branch.answer}));
        }
    }

    GamePtr game_;
    Search search_;
    mutable DecisionMemo memo_;
};

Value optimalWord(const WordPosition& here, const Task& task) {
    const Lexicon& lexicon = here.words().lexicon();
    // Secrets of weight 0 add nothing to the mean, and are still found.
    if (lexicon.hasOdds && !here.hasOdds())
        return bestRatedWord(here, WordMeasure::BitsLeft, task);
    const auto make = [&] { return std::make_shared<const WordSearch>(lexicon, task.silent()); };
    return lexicon.search.get(task, make)->bestGuess(here.likelyCandidates(), task);
}

} // namespace

StrategyPtr makeRatedWordStrategy(const GamePtr& game, WordMeasure measure) {
    return std::make_shared<SearchingWordStrategy>(
        game, [measure](const WordPosition& here, const Task& task) {
            return bestRatedWord(here, measure, task.silent());
        });
}

StrategyPtr makeRandomWordStrategy(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<RandomWordStrategy>(game->setup());
}

StrategyPtr makeFirstWordStrategy(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<FirstWordStrategy>(game->setup());
}

StrategyPtr makeOptimalWordStrategy(const GamePtr& game, const Task& task) {
    auto strategy = std::make_shared<SearchingWordStrategy>(game, optimalWord);
    const bool choosesOpening = game->setup().first.empty();
    if (choosesOpening)
        optimalWord(asWordPosition(*game->start()), task);
    strategy->decideAll(choosesOpening ? task.silent() : task);
    return strategy;
}

OpeningProof openingProof(const WordList& words) {
    return words.lexicon().openings.standing();
}

} // namespace guesswork

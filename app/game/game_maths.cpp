#include "game/game_maths.h"

#include "base/text.h"
#include "shared/referee.h"

#include <cmath>

namespace guesswork {

std::optional<double> GameMaths::meanBound(const Game& game, double secretBits) const {
    const auto answers = static_cast<double>(game.answers().size());
    return secretBits > 0 ? secretBits / capacity(game.setup()).value_or(std::log2(answers)) : 0;
}

std::vector<Value> GameMaths::courseKey(const Game& /*game*/, std::span<const Turn> turns) const {
    std::vector<Value> key;
    for (const Turn turn : turns)
        key.insert(key.end(), {turn.guess, static_cast<Value>(turn.answer)});
    return key;
}

Analysis GameMaths::growthFigures(const GamePtr& game, const StrategyPtr& strategy,
                                  const Task& task) const {
    return analyze(*game, *strategy, task);
}

QString GameMaths::growthSource(const Setup& setup) const {
    return hasOdds(setup) ? Text::tr("exact, with even odds") : QString();
}

} // namespace guesswork

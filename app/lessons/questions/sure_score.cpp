#include "lessons/questions/sure_score.h"

#include "shared/shortcuts.h"
#include "shared/tree_walk.h"

#include <algorithm>

namespace guesswork {

std::optional<SureScore> SureScore::of(const Engine& engine, const Task& task) {
    const std::optional<std::string> name = engine.ui->maths.safestStrategy();
    if (!name || engine.setup().odds.kind != OddsKind::Even)
        return {};
    if (engine.contenders.front().info->name == *name)
        return SureScore(engine.game, engine.contenders.front().strategy);
    try {
        return SureScore(engine.game, makeStrategy(engine.game, *name, task));
    } catch (const Error&) {
        return {}; // the game is past that strategy's limit
    }
}

Score SureScore::from(const PositionPtr& position, const Task& task) {
    if (position->found())
        return 0;
    if (const auto* shortcuts = dynamic_cast<const Shortcuts*>(best_.get()))
        if (const auto worst = shortcuts->worstFrom(*position, task))
            return *worst;
    if (!known_.contains(position->span())) {
        // A tree too big to walk counts as free, so that no guess is blamed without proof.
        const auto tree = walkTree(*game_, *best_, position, 0, task);
        known_[position->span()] = tree ? tree->analysis.worst.value_or(0) : 0;
    }
    return known_.at(position->span());
}

Score SureScore::withGuess(const Position& position, Value guess, const Task& task) {
    Score most = 0;
    for (const Branch& branch : position.split(guess, task).branches) {
        const Turn turn{guess, branch.answer};
        most = std::max(most, game_->cost(turn) + from(position.after(turn), task));
    }
    return most;
}

} // namespace guesswork

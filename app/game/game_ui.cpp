#include "game/game_ui.h"

#include <algorithm>

namespace guesswork {

const GameOption* GameUi::findOption(std::string_view option) const {
    const auto found = std::ranges::find(options, option, &GameOption::name);
    return found == options.end() ? nullptr : &*found;
}

const StrategyInfo* GameUi::findStrategy(std::string_view strategy) const {
    const auto found = std::ranges::find(strategies, strategy, &StrategyInfo::name);
    return found == strategies.end() ? nullptr : &*found;
}

const StrategyInfo& GameUi::strategy(std::string_view strategy) const {
    const StrategyInfo* found = findStrategy(strategy);
    Q_ASSERT(found);
    return *found;
}

} // namespace guesswork

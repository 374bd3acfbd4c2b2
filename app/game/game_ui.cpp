#include "game/game_ui.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace guesswork {

QString Board::leftText(Count left, Count all) const {
    return Text::tr("%1 of %2 left").arg(shortCountText(left), shortCountText(all));
}

double Board::heightInRace(const Setup& setup) const {
    return setup.odds.kind == OddsKind::Even ? 40 : 56;
}

bool GameUi::offers(Responder responder) const {
    return std::ranges::count(responders, responder) > 0;
}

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

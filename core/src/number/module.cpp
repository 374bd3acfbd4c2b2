#include "number/catalogue.h"
#include "number/interval_game.h"

namespace guesswork {

GameModule numberModule() {
    return {[](const Setup& setup) { IntervalGame::validate(setup, numberBounds); },
            IntervalGame::countSecrets, IntervalGame::make, intervalStrategies};
}

} // namespace guesswork

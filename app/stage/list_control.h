#pragma once

#include "game/game_option.h"

namespace guesswork {

class SetupBar;
struct Classroom;

/// The choice between an option's built-in lists and the teacher's own.
void addListControl(SetupBar& bar, Classroom& room, const GameOption& option);

} // namespace guesswork

#pragma once

namespace guesswork {

struct Classroom;
class SetupBar;

/// Adds the choices of who guesses and who answers.
void addPlayerControls(SetupBar& bar, Classroom& room);

} // namespace guesswork

#pragma once

#include "live/live_class.h"

// What the projector and the teacher's phone say about the class.
namespace guesswork::live {

QString titleOf(LiveClass::Game game);
/// What the class is asked, where no lesson's note says so. It may be empty.
QString taskText(const LiveClass& live);
/// How far the class has come, and what the clicker does next.
QString statusText(const LiveClass& live);
/// "Student 7".
QString numberedName(StudentId student);

} // namespace guesswork::live

#pragma once

#include "live/live_class.h"

#include <QJsonObject>

// All that a phone is ever sent beside its page; resources/live/messages.d.ts has the form. The
// game comes from the frame that the projector draws, and so holds nothing that waits for a reveal.
namespace guesswork::live {

/// The same for the whole class.
QJsonObject screenJson(const LiveClass& live, const Language& language);
/// Their own name, answer and game.
QJsonObject studentJson(const LiveClass& live, StudentId student, const Language& language);
/// The notes, and the answer before its reveal.
QJsonObject teacherJson(const LiveClass& live, const Language& language);

} // namespace guesswork::live

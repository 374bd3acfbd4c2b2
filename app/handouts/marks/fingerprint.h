#pragma once

#include "game/scene.h"

#include <set>

// The 24 bits by which a result says which questions it answers. They follow each question, its
// play and its place in that play. No view, note or other scene has a part in them, and of the
// wording only the choices of a question that the core does not work out.
namespace guesswork {

/// The one that a homework page made now carries.
quint32 questionsFingerprint(const Lesson& lesson);

/// Those of all pages that ask these questions: made now, before a translation was added, or from
/// an earlier edition of a lesson that comes with the program.
std::set<quint32> acceptedFingerprints(const Lesson& lesson);

} // namespace guesswork

#pragma once

#include "base/json_field.h"
#include "base/json_text.h"
#include "game/scene.h"

namespace guesswork {

// The keys of a scene that say how it is taught: its visibility, its quiz and the teacher's notes.

QStringList teachingKeys();
/// Needs the rest of the scene. Throws Failure.
void takeTeaching(const JsonField& json, Scene& scene);
void addTeaching(OrderedJson& json, const Scene& scene);

} // namespace guesswork

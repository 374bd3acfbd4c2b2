#pragma once

#include "base/language.h"
#include "feature/handout.h"
#include "game/scene.h"
#include "widgets/theme.h"

#include <memory>
#include <span>

namespace guesswork {

/// A file that can be made of a lesson, in the Export menu and by `render`.
struct HandoutKind {
    const char* name; ///< for --handout, for good
    const char* ending;
    Phrase menuText;
    Phrase filter;
    /// Throws Failure for a lesson that has nothing to make it of.
    std::unique_ptr<Handout> (*make)(const Lesson&, Theme, const Language&);
    bool hasKey = false; ///< its answers are a second file
};

/// The first with an ending is what `render` makes for it by default.
std::span<const HandoutKind> handoutKinds();

} // namespace guesswork

#pragma once

#include "base/names.h"
#include "widgets/theme.h"

namespace guesswork {

/// In the stored settings and on the command line.
inline constexpr Names<Theme, 3> themeNames{
    {{Theme::Light, "light"}, {Theme::Dark, "dark"}, {Theme::Contrast, "contrast"}}};

} // namespace guesswork

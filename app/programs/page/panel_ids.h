#pragma once

#include "game/panel_id.h"

// The panels of the Programs page. Their words are those of lesson files and of --view, which mean
// another panel on each page.
namespace guesswork::ProgramPanelId {

constexpr PanelId Class{"review"};
constexpr PanelId Looks{"board"};
constexpr PanelId Dialogue{"entropy"};
constexpr PanelId RunTree{"tree"};
constexpr PanelId Code{"rule"};
constexpr PanelId Cases{"histogram"};

} // namespace guesswork::ProgramPanelId

#pragma once

#include "handouts/homework/page.h"
#include "stage/still.h"

// The homework page's pictures. Each array holds a `Panel` of resources/homework/tables.d.ts for
// each panel on show.
namespace guesswork {

/// Every panel is as wide as a phone, and as high as its kind of picture needs.
StillLayout phoneLayout(Theme theme);
/// The page sets their headings as text, and all of a panel of code.
QJsonArray phonePanels(const Still& still, const Played& played, PictureAlbum& album,
                       const QString& language);

/// The panels share a grid, as in the window.
StillLayout desktopLayout(Theme theme);
QJsonArray desktopPanels(const Still& still, PictureAlbum& album, const QString& language);

} // namespace guesswork

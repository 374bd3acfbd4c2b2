#pragma once

#include "base/language.h"
#include "game/scene.h"

#include <QSize>

namespace guesswork {

struct PictureRequest {
    Scene scene;
    std::optional<PanelId> panel; ///< the whole window if empty
    Count games = 0;              ///< played first, for the histogram
    QSize size{1280, 720};
    QString path; ///< ends in .png, .svg or .pdf
};

/// Needs a QApplication. Throws Failure.
void renderPicture(const PictureRequest& request, Language& language);

} // namespace guesswork

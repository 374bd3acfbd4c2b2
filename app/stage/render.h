#pragma once

#include "base/failure.h"
#include "base/language.h"
#include "game/scene.h"
#include "guesswork/task.h"
#include "widgets/theme.h"

#include <QSize>

// What `render` asks of the window's code. Each function needs a QApplication, and throws Failure.
namespace guesswork {

class WindowContent;

struct Framing {
    std::optional<PanelId> panel; ///< the whole window if empty
    QSize size{1280, 720};
    Theme theme = Theme::Light;
    QString path; ///< ends in .png, .svg or .pdf
};

struct PictureRequest : Framing {
    Scene scene;
    Count games = 0; ///< played first, for the histogram
};

/// That of a grid in which one panel has the framing's size.
QSize stageSize(const Framing& framing);
QByteArray pictureOf(WindowContent& screen, const Framing& framing, const Language& language);
void renderPicture(const PictureRequest& request, const Language& language);

} // namespace guesswork

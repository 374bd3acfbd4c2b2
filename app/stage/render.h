#pragma once

#include "base/failure.h"
#include "base/language.h"
#include "game/scene.h"
#include "guesswork/task.h"
#include "widgets/theme.h"

#include <QSize>

// The pictures of `render`. Each function needs a QApplication, and throws Failure or Error.
namespace guesswork {

class Still;
struct StillLayout;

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

/// The whole window at the framing's size, or a grid in which its panel, enlarged, has that size.
StillLayout layoutOf(const Framing& framing, bool isForHandout);
/// The file's bytes, from a still with that layout.
QByteArray pictureOf(const Still& still, const Framing& framing, const Language& language);
void renderPicture(const PictureRequest& request, const Language& language, const Task& task);

} // namespace guesswork

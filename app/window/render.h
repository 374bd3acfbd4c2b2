#pragma once

#include "base/failure.h"
#include "base/language.h"
#include "game/scene.h"
#include "guesswork/task.h"
#include "widgets/theme.h"
#include "window/handout.h"

#include <QSize>

// What `render` asks of the window's code. Each function needs a QApplication, and throws Failure.
namespace guesswork {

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

void renderPicture(const PictureRequest& request, const Language& language);

/// One scene of a lesson as it opens, or else as it ends.
std::unique_ptr<Handout> scenePicture(Lesson lesson, std::size_t scene, bool atItsEnd,
                                      const Framing& framing, const Language& language);

struct HandoutRequest {
    std::function<std::unique_ptr<Handout>(const Language&)> make;
    QString path;
    QString keyPath;                              ///< empty for a handout that has no key
    Failure::Kind blame = Failure::Kind::BadCall; ///< if it cannot be made
};

void renderHandout(const HandoutRequest& request, const Language& language, const Task& task);

} // namespace guesswork

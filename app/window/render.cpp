#include "window/render.h"

#include "io/files.h"
#include "model/scene_edits.h"
#include "window/screen.h"

#include <QApplication>
#include <QLayout>

namespace guesswork {

void renderPicture(const PictureRequest& request, Language& language) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    Scene scene = request.scene;
    scene.enlarged = request.panel;
    // The timeline would give away how long the game is.
    dropFuture(scene);
    Studio studio(scene, {Theme::Light, Look::emFor(request.size), false, language.code()},
                  language, request.size);
    Panel* panel = nullptr;
    if (request.panel) {
        studio.screen.layout()->setEnabled(false);
        const int margin = 2 * studio.look.px(Stage::gap);
        studio.screen.stage().resize(request.size + QSize(margin, margin));
        panel = studio.screen.stage().panelsOnShow().front();
    }
    while (!studio.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    studio.room.repeats.playNow(request.games);
    studio.isSettled();
    writeFile(request.path, pictureBytes(request.path, request.size, 1,
                                         studio.screen.drawingOf(panel), language.code()));
}

} // namespace guesswork

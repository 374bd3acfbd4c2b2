#include "stage/render.h"

#include "base/files.h"
#include "base/text.h"
#include "model/scene_edits.h"
#include "stage/window_content.h"

#include <QApplication>
#include <QLayout>

namespace guesswork {
namespace {

/// The framing's panel, or on the Compare page the boards side by side.
Drawing drawingOf(WindowContent& screen, const Framing& framing, const QColor& ground) {
    if (!framing.panel)
        return screen.drawingOf(nullptr);
    std::vector<Panel*> panels = screen.grid().panelsOnShow();
    std::erase_if(panels, [&](const Panel* panel) { return panel->id() != framing.panel; });
    if (panels.empty())
        refuseCall(Text::tr("That view is not on show here. Leave out --view, or choose another."));
    if (panels.size() == 1)
        return screen.drawingOf(panels.front());
    return [&screen, panels, ground, size = framing.size](QPainter& painter) {
        painter.fillRect(QRect({}, size), ground);
        for (Panel* panel : panels) {
            painter.save();
            painter.translate(panel->pos() - panels.front()->pos());
            screen.drawingOf(panel)(painter);
            painter.restore();
        }
    };
}

} // namespace

QSize stageSize(const Framing& framing) {
    const int margin = 2 * qRound(PanelGrid::gap * Look::emFor(framing.size));
    return framing.size + QSize(margin, margin);
}

QByteArray pictureOf(WindowContent& screen, const Framing& framing, const Language& language) {
    return pictureBytes(framing.path, framing.size, 1,
                        drawingOf(screen, framing, colorsOf(framing.theme).window),
                        language.code());
}

void renderPicture(const PictureRequest& request, const Language& language) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    Scene scene = request.scene;
    scene.view.enlarged = request.panel;
    // The timeline would give away how long the game is.
    if (scene.view.page == Page::Play)
        dropFuture(scene);
    Studio studio(scene, {request.theme, Look::emFor(request.size), false, language.code()},
                  request.size);
    if (request.panel) {
        studio.screen.layout()->setEnabled(false);
        studio.screen.grid().resize(stageSize(request));
    }
    while (!studio.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    studio.room.repeats.playNow(request.games);
    studio.isSettled();
    writeFile(request.path, pictureOf(studio.screen, request, language));
}

} // namespace guesswork

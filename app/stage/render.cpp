#include "stage/render.h"

#include "base/files.h"
#include "base/text.h"
#include "model/scene_edits.h"
#include "model/work_out.h"
#include "stage/still.h"

namespace guesswork {
namespace {

/// The framing's panel, or on the Compare page the boards side by side.
Drawing framedDrawing(const Still& still, const Framing& framing) {
    if (!framing.panel)
        return still.drawingOf();
    std::vector<Panel*> panels = still.panels();
    std::erase_if(panels, [&](const Panel* panel) { return panel->id() != framing.panel; });
    if (panels.empty())
        refuseCall(Text::tr("That view is not on show here. Leave out --view, or choose another."));
    if (panels.size() == 1)
        return still.drawingOf(panels.front());
    return [&still, panels, size = framing.size](QPainter& painter) {
        painter.fillRect(QRect({}, size), still.look().colors().window);
        for (Panel* panel : panels) {
            painter.save();
            painter.translate(panel->pos() - panels.front()->pos());
            still.drawingOf(panel)(painter);
            painter.restore();
        }
    };
}

} // namespace

StillLayout layoutOf(const Framing& framing, bool isForHandout) {
    using Parts = StillLayout::Parts;
    const int em = Look::emFor(framing.size);
    const int margins = framing.panel ? 2 * qRound(PanelGrid::gap * em) : 0;
    const Parts whole = isForHandout ? Parts::Slide : Parts::Window;
    return {.parts = framing.panel ? Parts::Panels : whole,
            .size = framing.size + QSize(margins, margins),
            .em = em,
            .theme = framing.theme,
            .isForHandout = isForHandout};
}

QByteArray pictureOf(const Still& still, const Framing& framing, const Language& language) {
    return pictureBytes(framing.path, framing.size, 1, framedDrawing(still, framing),
                        language.code());
}

void renderPicture(const PictureRequest& request, const Language& language, const Task& task) {
    Scene scene = request.scene;
    scene.view.enlarged = request.panel;
    // The timeline would give away how long the game is.
    if (scene.view.page == Page::Play)
        dropFuture(scene);
    const Frame frame = workOut(std::move(scene), {}, task.silent());

    WorkQueue work;
    Still still(layoutOf(request, false), language, work);
    still.show(frame, playRepeats(frame, request.games, task),
               [&] { writeFile(request.path, pictureOf(still, request, language)); });
    work.runAll(task.silent());
}

} // namespace guesswork

#include "handouts/scene_picture.h"

namespace guesswork {
namespace {

Lesson withPanelEnlarged(Lesson lesson, std::size_t index, std::optional<PanelId> panel) {
    if (Scene& scene = lesson.scenes[index]; panel) {
        scene.view.enlarged = panel;
        if (scene.teaching.visibility.panels)
            scene.teaching.visibility.panels->insert(*panel);
    }
    return lesson;
}

} // namespace

ScenePicture::ScenePicture(Lesson lesson, std::size_t scene, bool atItsEnd, const Framing& framing,
                           const Language& language)
    : LessonHandout(withPanelEnlarged(std::move(lesson), scene, framing.panel),
                    layoutOf(framing, true), language),
      framing_(framing) {
    addScene(scene, atItsEnd ? 1 : openingAlone);
}

void ScenePicture::write(const LessonStill& still) {
    if (still.endsScene)
        still_.show(still.frame, still.played,
                    [this] { bytes_ = pictureOf(still_, framing_, language_); });
}

} // namespace guesswork

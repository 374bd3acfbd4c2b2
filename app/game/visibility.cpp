#include "game/visibility.h"

#include "game/scene.h"

namespace guesswork {

bool isTextAlone(const Scene& scene) {
    return scene.teaching.visibility.panels && scene.teaching.visibility.panels->empty();
}

bool awaitsReveal(const Scene& scene) {
    return (scene.teaching.quiz || !scene.teaching.reveal.isEmpty()) && !scene.teaching.revealed;
}

bool shows(const Scene& scene, Figure figure) {
    const Visibility& visibility = scene.teaching.visibility;
    if (visibility.omitted.contains(figure) || (visibility.beginner && figure == Figure::Bits))
        return false;
    return !awaitsReveal(scene) ||
           (figure != Figure::Length && !visibility.waitingFigures.contains(figure));
}

bool shows(const Scene& scene, PanelId panel) {
    const Visibility& visibility = scene.teaching.visibility;
    if (awaitsReveal(scene) && visibility.waitingPanels.contains(panel))
        return false;
    if (visibility.panels)
        return visibility.panels->contains(panel);
    return !visibility.beginner || scene.view.page == Page::Attachment || panel == PanelId::Board ||
           panel == PanelId::Tree || panel == scene.view.enlarged;
}

} // namespace guesswork

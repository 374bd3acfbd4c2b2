#include "game/staging.h"

#include "game/scene.h"

namespace guesswork {

bool isTextAlone(const Scene& scene) {
    return scene.staging.panels && scene.staging.panels->empty();
}

bool awaitsReveal(const Scene& scene) {
    return (scene.quiz || !scene.reveal.isEmpty()) && !scene.revealed;
}

bool shows(const Scene& scene, Figure figure) {
    const Staging& staging = scene.staging;
    if (staging.omitted.contains(figure) || (staging.beginner && figure == Figure::Bits))
        return false;
    return !awaitsReveal(scene) ||
           (figure != Figure::Length && !staging.waitingFigures.contains(figure));
}

bool shows(const Scene& scene, PanelId panel) {
    const Staging& staging = scene.staging;
    if (awaitsReveal(scene) && staging.waitingPanels.contains(panel))
        return false;
    if (staging.panels)
        return staging.panels->contains(panel);
    // A program is nothing without its code.
    return !staging.beginner || scene.page == Page::Programs || panel == PanelId::Board ||
           panel == PanelId::Tree || panel == scene.enlarged;
}

} // namespace guesswork

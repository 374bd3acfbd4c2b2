#include "model/working_steps.h"

#include <algorithm>

namespace guesswork {
namespace {

template <class Next>
bool changeWorking(Store& store, Next next) {
    const Frame* frame = store.playedFrame();
    if (!frame || !frame->stepsWorking())
        return false;
    const std::optional<Count> shown = next(frame->workingShown(), frame->working().steps);
    store.edit([shown](Scene& scene) { scene.view.workingShown = shown; });
    return true;
}

} // namespace

void setSteppingWorking(Store& store, bool stepping) {
    const Frame* frame = store.playedFrame();
    if (frame && frame->workingPanel() && stepping != frame->stepsWorking())
        store.edit([stepping](Scene& scene) {
            scene.view.workingShown = stepping ? std::optional<Count>(0) : std::nullopt;
        });
}

bool goToWorkingStep(Store& store, Count step) {
    return changeWorking(store,
                         [step](Count, Count steps) { return std::clamp<Count>(step, 0, steps); });
}

bool moveWorking(Store& store, Count by) {
    return changeWorking(store, [by](Count shown, Count steps) {
        return shown + by > steps ? std::nullopt : std::optional(std::max<Count>(shown + by, 0));
    });
}

bool playWorking(Store& store) {
    constexpr Count mostTicks = 120;
    return changeWorking(store, [](Count shown, Count steps) {
        return shown == steps ? 0 : std::min(steps, shown + std::max<Count>(1, steps / mostTicks));
    });
}

} // namespace guesswork

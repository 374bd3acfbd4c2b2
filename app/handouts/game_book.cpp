#include "handouts/game_book.h"

#include "base/format.h"
#include "base/text.h"
#include "model/work_out.h"

namespace guesswork {
namespace {

constexpr QSize pageSize(1280, 720);
constexpr Count mostPages = 250;

/// One for each beat, from the start of the scene's game to its end.
std::vector<Frame> framesOfGame(Scene scene, const Task& task) {
    scene.view.beat = finalBeat;
    scene.view.workingShown.reset();
    const Frame end = workOut(std::move(scene), {}, task);
    const Count pages = end.beatsPlayed() + 1;
    if (pages > mostPages)
        refuseCall(
            Text::tr("This game would fill %1 pages, and the most is %2. Choose a shorter game.")
                .arg(countText(pages), countText(mostPages)));
    std::vector<Frame> frames;
    for (Scene page = *end.scene; std::ssize(frames) < pages;) {
        page.view.beat = std::ssize(frames);
        frames.push_back(workOut(page, end, task));
    }
    return frames;
}

} // namespace

GameBook::GameBook(const Scene& scene, Played played, const Language& language)
    : scene_(scene), played_(std::move(played)),
      still_({.parts = StillLayout::Parts::Presentation, .size = pageSize, .isForHandout = false},
             language, work_),
      book_(pageSize) {
    work_.add([scene](const Task& task) { return framesOfGame(scene, task); },
              [this](const std::vector<Frame>& frames) { addPages(frames); });
}

void GameBook::addPages(const std::vector<Frame>& frames) {
    const double share = 1.0 / static_cast<double>(frames.size());
    for (const Frame& frame : frames)
        still_.show(frame, played_, [this, share] {
            book_.addPage(still_.drawingOf());
            progress_ += share;
        });
}

QString GameBook::explain(const Fault& fault) const {
    return describe(fault, scene_);
}

} // namespace guesswork

#include "handouts/game_book.h"

#include "base/format.h"

namespace guesswork {
namespace {

constexpr QSize pageSize(1280, 720);
constexpr Count mostPages = 250;

Scene atItsEnd(Scene scene) {
    scene.view.beat = finalBeat;
    return scene;
}

} // namespace

GameBook::GameBook(const Scene& scene, Played played, const Language& language)
    : studio_(atItsEnd(scene), {Theme::Light, Look::emFor(pageSize), false, language.code()},
              pageSize),
      played_(std::move(played)), book_(pageSize) {
    studio_.screen.setPresenting(true);
    next_.setSingleShot(true);
    connect(&next_, &QTimer::timeout, this, &GameBook::advance);
    // A frame is published whenever the last job ends. The views are given time to see it first.
    connect(&studio_.room.store, &Store::changed, &next_, qOverload<>(&QTimer::start));
    connect(&studio_.room.store, &Store::progressed, this, &GameBook::reportProgress);
    connect(&studio_.room.store, &Store::failed, this, &GameBook::failed);
}

void GameBook::reportProgress() {
    emit progressed(pages_ == 0 ? 0
                                : static_cast<double>(pagesDone_) / static_cast<double>(pages_));
}

void GameBook::advance() {
    if (!studio_.isSettled())
        return;
    if (pages_ == 0) {
        goToStart();
        return;
    }
    book_.addPage(studio_.screen.drawingOf(nullptr));
    if (++pagesDone_ < pages_)
        studio_.room.conductor.step();
    else
        emit finished(book_.finish());
}

void GameBook::goToStart() {
    pages_ = studio_.room.store.frame().beatsPlayed() + 1;
    if (pages_ > mostPages) {
        emit failed(tr("This game would fill %1 pages, and the most is %2. Choose a shorter game.")
                        .arg(countText(pages_), countText(mostPages)));
        return;
    }
    studio_.room.repeats.show(played_);
    studio_.room.conductor.goToBeat(0);
}

} // namespace guesswork

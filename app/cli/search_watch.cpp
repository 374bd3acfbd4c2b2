#include "cli/search_watch.h"

#include "base/text.h"
#include "game/game_ui.h"

#include <QScopeGuard>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <thread>

namespace guesswork {
namespace {

/// A signal's handler can reach nothing but a global.
std::atomic<bool> searchInterrupted = false;

} // namespace

QByteArray runWatched(const Scene& scene, const Console& console,
                      const std::function<QByteArray(const Task&)>& work) {
    const auto news = [&] { return scene.play.game->words.searchNews(scene); };
    ProgressLine progress(console);
    if (!news())
        return work(progress.task());

    searchInterrupted = false;
    const auto usual = std::signal(SIGINT, [](int) { searchInterrupted = true; });
    const auto restore = qScopeGuard([usual] { std::signal(SIGINT, usual); });
    std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any ended;
        while (!ended.wait_for(lock, done, std::chrono::milliseconds(100),
                               [&] { return done.stop_requested(); })) {
            if (searchInterrupted)
                stop.request_stop();
            if (const auto told = news(); told && console.showsProgress)
                progress.show([&] { return told->going; });
        }
    });
    const Task shown = progress.task();
    try {
        return work({stop.get_token(), [&](double share) {
                         if (shown.onProgress && !news())
                             shown.onProgress(share);
                     }});
    } catch (const Cancelled&) {
        const auto told = news();
        refuseData(told ? told->stopped : Text::tr("Stopped."));
    }
}

} // namespace guesswork

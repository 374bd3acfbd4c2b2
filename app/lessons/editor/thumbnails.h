#pragma once

#include "base/job.h"
#include "stage/still.h"

#include <deque>

namespace guesswork {

/// Small pictures of scenes as they open. Their games are worked out in the background, one at a
/// time and only when asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(const Language& language);

    /// `size` is in device pixels. Until ready() the game's name may stand in for its panels.
    QImage of(const Scene& scene, QSize size);
    bool isBusy() const { return job_.isRunning(); }

signals:
    void ready();

private:
    /// The latest few, the newest first.
    template <class Key>
    using Kept = std::deque<std::pair<Key, QImage>>;

    QImage smallPicture(const QByteArray& file);
    QImage compose(const Scene& scene, const QImage& panels);
    void drawPanels(const Scene& game);
    void carryOn();

    const Language& language_;
    WorkQueue work_;
    Still still_;
    QSize size_;
    Kept<Scene> wholes_;
    Kept<Scene> panels_; ///< by the scene without its texts, so that typing draws no game again
    Kept<QByteArray> pictures_;
    Job job_;
};

} // namespace guesswork

#pragma once

#include "lessons/lesson_player.h"
#include "stage/window_content.h"

#include <QTimer>

#include <deque>

namespace guesswork {

/// One screen of a lesson, as the class would see it. It is good only during the call that gets it.
struct Still {
    /// A scene has one Opening, then any Steps, then Revealed if it has an answer.
    enum class Phase { Opening, Step, Revealed };

    std::size_t scene = 0; ///< its index in the lesson
    Phase phase = Phase::Opening;
    bool endsScene = false;
    QString sentence; ///< plain text; empty where the scene withholds it
    const Frame& frame;
    WindowContent& screen; ///< draws the whole, or a panel of its stage
};

/// Takes a lesson through an unseen Studio as the clicker would, between the window's own events.
/// It starts by itself, and to destroy it is to cancel it.
class LessonStills : public QObject {
    Q_OBJECT

public:
    struct Options {
        QSize size{1280, 720};
        int em = 0; ///< 0 for the text size that suits `size`
        Theme theme = Theme::Light;
        Count mostSteps = 8;     ///< of one scene; a longer run is thinned, and keeps its last
        bool stageAlone = false; ///< the panels get all of `size`, with no bars around them
        std::optional<std::size_t> onlyScene = {};
        PanelGrid::PanelSize panelSize = {}; ///< as in PanelGrid::setPanelSize()
    };

    /// The lesson has a scene. A Failure that `take` throws ends the walk in failed().
    LessonStills(Lesson lesson, const Options& options, const Language& language,
                 std::function<void(const Still&)> take);

signals:
    void progressed(double share);
    void finished();
    void failed(const QString& message);

private:
    using Action = std::function<void()>;

    void advance();
    void fail(const QString& message);
    void openScene();
    void planScene();
    /// What leads to each step that is kept, given the frame in which the scene's game has stopped.
    std::vector<Action> stepsTo(const Frame& end);
    void hand(Still::Phase phase, bool endsScene);

    Options options_;
    std::function<void(const Still&)> take_;
    Studio studio_;
    LessonPlayer lessons_{studio_.room};
    std::size_t scene_;
    double done_ = 0;
    std::deque<Action> plan_; ///< each waits until the studio has settled
    QTimer pace_;
};

} // namespace guesswork

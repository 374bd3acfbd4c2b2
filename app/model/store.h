#pragma once

#include "base/job.h"
#include "model/frame.h"

#include <array>
#include <deque>

namespace guesswork {

class WorkQueue;

/// What is under the pointer in one view, to be lit in all.
struct Hover {
    std::optional<Value> value;
    std::optional<Range> span;
    bool operator==(const Hover&) const = default;
};

/// The one state object. A change of scene starts the jobs that work out the next frame; the
/// frame is published when the quick ones are done, or after a moment with the slow parts missing.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(Scene scene);
    /// For stills: it is given its frames by show(), starts no job, and ignores edits.
    explicit Store(Frame frame);

    const Scene& scene() const { return *next_.scene; }
    const Frame& frame() const { return shown_; }

    /// Throws Failure, and changes nothing, if the scene cannot be played.
    void apply(Scene scene);
    template <class Change>
    void edit(Change change) {
        Scene changed = scene();
        change(changed);
        apply(std::move(changed));
    }
    /// As apply(), for a scene that owes nothing to the one before.
    void load(Scene scene);

    /// For stills: publishes a frame from workOut().
    void show(Frame frame);
    /// Adds the work of giving that frame its tree.
    void growTree(const TreeWish& wish, WorkQueue& work);

    /// Carries out a command in its turn, once the latest scene has been played, so that no key is
    /// lost to slow work. A Failure that it throws later comes through failed().
    void whenPlayed(std::function<void(const Frame&)> command) { enqueue({std::move(command)}); }
    /// The same for a command that need not wait for a slow AI.
    void inTurn(const std::function<void()>& command) {
        enqueue({[command](const Frame&) { command(); }, false});
    }
    /// The frame of the latest scene; null while that is still being played.
    const Frame* playedFrame() const { return isThinking() || !next_.lines ? nullptr : &next_; }

    const TreeWish& treeWish() const { return treeWish_; }
    void setTreeWish(TreeWish wish);
    const Hover& hover() const { return hover_; }
    void setHover(const Hover& hover);

    void setPresentsLesson(bool presents);
    /// A lesson's scene is presented in which nobody plays by hand. Views then leave out the
    /// controls that would take it off its course.
    bool isScripted() const;

    bool isBusy() const;
    /// The AI's move or the game itself is not ready, as opposed to some figure.
    bool isThinking() const { return engineJob_.isRunning() || lineJob_.isRunning(); }
    double progress() const;
    /// Of a long search for the strategy, while one runs.
    std::optional<SearchNews> searchNews() const;
    /// Stops all work. If the latest scene is not ready, goes back to the last one that is at hand.
    void cancel();
    /// Stops all work, and says why.
    void fail(const Fault& fault);

signals:
    void changed();
    void loaded();
    void hoverChanged();
    void progressed();
    void failed(const QString& message);

private:
    struct Command {
        std::function<void(const Frame&)> run;
        bool needsLines = true;
    };

    bool isDue(const Command& command) const;
    void enqueue(Command command);
    void runCommands();
    void startEngine();
    void startLines();
    void adopt(std::vector<Line> lines);
    void startTree();
    void publishSoon();
    void publish();

    /// Clears a part of the frame and starts the job that fills it.
    template <class Part, class Work>
    void startPart(Job& job, std::shared_ptr<const Part> Frame::*part, Work work);

    bool takesEdits_ = false;
    bool presentsLesson_ = false;
    Frame next_;
    Frame shown_;
    std::shared_ptr<const Scene> lastPlayed_;
    EnginePtr lastEngine_;
    std::deque<Command> commands_;
    TreeWish treeWish_;
    Hover hover_;
    QTimer deadline_;
    Job engineJob_, lineJob_, ratingsJob_, treeJob_, figuresJob_, treeFiguresJob_, growthJob_;
    const std::array<Job*, 7> jobs_{&engineJob_,  &lineJob_,        &ratingsJob_, &treeJob_,
                                    &figuresJob_, &treeFiguresJob_, &growthJob_};
};

} // namespace guesswork

#include "model/store.h"

#include "base/failure.h"
#include "base/work_queue.h"
#include "model/work_out.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace guesswork {
namespace {

auto treeWork(const Frame& frame, const TreeWish& wish) {
    return [frame, wish](const Task& task) {
        return buildTreePicture(frame, frame.line(), wish, frame.hidesNextGuess(), task);
    };
}

} // namespace

Store::Store(Frame frame) : next_(frame), shown_(std::move(frame)) {
    deadline_.setSingleShot(true);
    deadline_.setInterval(150ms);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        publish();
        runCommands();
    });
    for (Job* job : jobs_) {
        connect(job, &Job::progressed, this, &Store::progressed);
        connect(job, &Job::failed, this, &Store::fail);
    }
}

Store::Store(Scene scene) : Store(Frame{std::make_shared<Scene>(playable(std::move(scene)))}) {
    takesEdits_ = true;
    startEngine();
    publishSoon();
}

void Store::apply(Scene scene) {
    if (!takesEdits_)
        return;
    const auto before =
        std::exchange(next_.scene, std::make_shared<Scene>(playable(std::move(scene))));
    if (!needSameEngine(*before, *next_.scene) || (!next_.engine && !engineJob_.isRunning()))
        startEngine();
    else if (next_.engine && (!playTheSame(*before, *next_.scene) || !next_.lines))
        startLines();
    publishSoon();
}

void Store::load(Scene scene) {
    apply(std::move(scene));
    treeWish_.unfolded.clear();
    if (next_.engine)
        startLines();
    emit loaded();
}

template <class Part, class Work>
void Store::startPart(Job& job, std::shared_ptr<const Part> Frame::*part, Work work) {
    next_.*part = nullptr;
    job.start(std::move(work), [this, part](Part result) {
        next_.*part = std::make_shared<Part>(std::move(result));
        publishSoon();
    });
}

void Store::startEngine() {
    for (Job* job : jobs_)
        job->cancel();
    next_ = Frame{next_.scene};
    if (lastEngine_ && lastEngine_->setup() != scene().play.setup) {
        treeWish_.unfolded.clear();
        // A solved table can be hundreds of megabytes, so it is not kept to go back to.
        constexpr Count mostKept = 3000;
        if (lastEngine_->game->secretCount() > mostKept &&
            (lastEngine_->holdsTable || lastEngine_->contenders.size() > 1)) {
            lastEngine_.reset();
            lastPlayed_.reset();
        }
    }
    engineJob_.start([scene = next_.scene, previous = lastEngine_](
                         const Task& task) { return buildEngine(*scene, previous, task); },
                     [this](const EnginePtr& engine) {
                         next_.engine = lastEngine_ = engine;
                         startLines();
                         startPart(figuresJob_, &Frame::figures, [engine](const Task& task) {
                             return buildFigures(*engine, task);
                         });
                         if (next_.comparing())
                             startPart(growthJob_, &Frame::growth, [engine](const Task& task) {
                                 return buildGrowth(*engine, task);
                             });
                     });
}

void Store::startLines() {
    lineJob_.start([frame = next_](const Task& task) { return playScene(frame, task); },
                   [this](std::vector<Line> lines) { adopt(std::move(lines)); });
}

void Store::adopt(std::vector<Line> lines) {
    const bool newTreeFigures = outdatesTreeFigures(next_);
    adoptLines(next_, std::move(lines));
    lastPlayed_ = next_.scene;
    startPart(ratingsJob_, &Frame::ratings,
              [frame = next_](const Task& task) { return buildRatings(frame, task); });
    startTree();
    if (newTreeFigures)
        startPart(treeFiguresJob_, &Frame::treeFigures,
                  [engine = next_.engine, seed = scene().play.seed](const Task& task) {
                      return buildTreeFigures(*engine, seed, task);
                  });
    runCommands();
    publishSoon();
}

void Store::startTree() {
    if (next_.lines && !next_.comparing())
        startPart(treeJob_, &Frame::tree, treeWork(next_, treeWish_));
}

void Store::show(Frame frame) {
    frame.tree = frame.lines == next_.lines ? next_.tree : nullptr;
    next_ = std::move(frame);
    publish();
}

void Store::growTree(const TreeWish& wish, WorkQueue& work) {
    if (next_.comparing() || (next_.tree && wish == treeWish_))
        return;
    treeWish_ = wish;
    work.add(treeWork(next_, wish), [this](TreePicture tree) {
        next_.tree = std::make_shared<TreePicture>(std::move(tree));
        publish();
    });
}

void Store::setTreeWish(TreeWish wish) {
    if (wish == treeWish_)
        return;
    treeWish_ = std::move(wish);
    startTree();
    publishSoon();
}

void Store::setHover(const Hover& hover) {
    if (std::exchange(hover_, hover) != hover)
        emit hoverChanged();
}

bool Store::isDue(const Command& command) const {
    // A scene that is on show before it has been played is a slow one.
    return playedFrame() || (!command.needsLines && shown_.scene == next_.scene);
}

void Store::enqueue(Command command) {
    if (commands_.empty() && isDue(command)) {
        command.run(Frame(next_));
        return;
    }
    commands_.push_back(std::move(command));
    if (!isThinking())
        apply(scene()); // Its work had been cancelled.
}

void Store::runCommands() {
    while (!commands_.empty() && isDue(commands_.front())) {
        // What this one asks for in its turn comes before the later ones.
        std::deque<Command> later = std::exchange(commands_, {});
        try {
            later.front().run(Frame(next_));
        } catch (const Failure& failure) {
            emit failed(failure.message());
        }
        later.pop_front();
        later.insert(later.begin(), commands_.begin(), commands_.end());
        commands_ = std::move(later);
    }
}

void Store::publishSoon() {
    // Figures are worth a short wait once, when the game changes, but never at a step.
    const bool newEngine = next_.engine != shown_.engine;
    const bool waiting =
        isThinking() || ratingsJob_.isRunning() || treeJob_.isRunning() || (newEngine && isBusy());
    if (!waiting)
        publish();
    else if (!deadline_.isActive())
        deadline_.start();
}

void Store::publish() {
    deadline_.stop();
    shown_ = next_.forClass();
    emit changed();
    emit progressed();
}

void Store::setPresentsLesson(bool presents) {
    if (std::exchange(presentsLesson_, presents) != presents)
        emit changed();
}

bool Store::isScripted() const {
    const Play& play = shown_.scene->play;
    const bool byHand =
        play.guesser != Guesser::Ai || play.responder == Responder::Class || shown_.editsTree();
    return presentsLesson_ && (!byHand || shown_.scene->view.page != Page::Play);
}

bool Store::isBusy() const {
    return std::ranges::any_of(jobs_, &Job::isRunning);
}

double Store::progress() const {
    const auto running = std::ranges::find_if(jobs_, &Job::isRunning);
    return running == jobs_.end() ? 1 : (*running)->progress();
}

std::optional<SearchNews> Store::searchNews() const {
    if (!engineJob_.isRunning())
        return {};
    // An equal game is not made anew, so the search goes on in the earlier one.
    Scene searched = scene();
    if (lastEngine_ && lastEngine_->setup() == searched.play.setup)
        searched.play.setup = lastEngine_->setup();
    return searched.play.game->words.searchNews(searched);
}

void Store::cancel() {
    commands_.clear();
    const bool unplayed = !next_.lines || (lastPlayed_ && !playTheSame(*lastPlayed_, scene()));
    for (Job* job : jobs_)
        job->cancel();
    if (const auto played = std::exchange(lastPlayed_, nullptr); played && unplayed)
        apply(*played);
    else
        lastPlayed_ = played;
    publish();
}

void Store::fail(const Fault& fault) {
    const QString message = describe(fault, scene());
    cancel();
    emit failed(message);
}

} // namespace guesswork

#include "handouts/lesson_handout.h"

#include "lessons/questions/quiz_round.h"
#include "lessons/views/text_page.h"

namespace guesswork {
namespace {

struct WorkedOutScene {
    std::optional<AnswerKey> key;
    std::vector<LessonStill> stills;
};

} // namespace

LessonHandout::LessonHandout(Lesson lesson, const StillLayout& layout, const Language& language)
    : language_(language), still_(layout, language, work_),
      player_(still_.room(), std::move(lesson)) {
    if (WindowContent* content = still_.content())
        addLessonBars(*content, still_.room(), player_, still_.look(), language);
}

QString LessonHandout::explain(const Fault& fault) const {
    if (!blamedScene_)
        return fault.message();
    return tr("Scene %1: %2")
        .arg(QString::number(*blamedScene_ + 1), describe(fault, lesson().scenes[*blamedScene_]));
}

void LessonHandout::inScene(std::size_t index, std::function<void()> turn) {
    work_.then([this, index, turn = std::move(turn)] {
        blamedScene_ = index;
        turn();
        work_.then([this] { blamedScene_.reset(); });
    });
}

void LessonHandout::addScenes(Count mostSteps) {
    for (std::size_t index = 0; index < lesson().scenes.size(); ++index)
        addScene(index, mostSteps);
}

void LessonHandout::addScene(std::size_t index, Count mostSteps) {
    const auto writeAll = [this, index](const WorkedOutScene& scene) {
        player_.standAt(index, scene.key);
        lastFrame_ = scene.stills.back().frame;
        const double share =
            1.0 / static_cast<double>(lesson().scenes.size() * scene.stills.size());
        for (const LessonStill& still : scene.stills)
            work_.then([this, still, share] {
                write(still);
                progress_ += share;
            });
    };
    inScene(index, [this, index, mostSteps, writeAll] {
        work_.add(
            [scene = lesson().scenes[index], mostSteps, before = lastFrame_](const Task& task) {
                WorkedOutScene worked{{}, stillsOf(scene, mostSteps, before, task)};
                if (scene.teaching.quiz)
                    worked.key.emplace(scene, task);
                return worked;
            },
            writeAll);
    });
}

QString LessonHandout::title() const {
    const QString own = language_.pick(lesson().title).simplified();
    return own.isEmpty() ? tr("A lesson") : own;
}

const AnswerKey* LessonHandout::key() const {
    return player_.round().key();
}

} // namespace guesswork

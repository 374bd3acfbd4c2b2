#include "handouts/homework/homework_maker.h"

#include "game/complaint.h"
#include "handouts/homework/panel_pictures.h"
#include "handouts/homework/question_table.h"
#include "handouts/marks/result.h"

namespace guesswork {
namespace {

constexpr Count mostSteps = 16;

/// Takes a lesson in one language.
std::vector<QJsonObject> scenesOf(const Lesson& lesson, const Task& task) {
    std::vector<QJsonObject> scenes;
    int questions = 0;
    for (const Scene& scene : lesson.scenes) {
        QJsonObject json{{"note", scene.teaching.note.value({})},
                         {"reveal", scene.teaching.reveal.value({})}};
        const auto refuse = [&](const QString& message) {
            refuseData(
                LessonStills::tr("Scene %1: %2").arg(QString::number(scenes.size() + 1), message));
        };
        try {
            const QJsonObject question = scene.teaching.quiz ? questionTable(scene, task.silent())
                                                             : practiceTable(scene, task.silent());
            if (!question.isEmpty())
                json["question"] = question;
        } catch (const Failure& failure) {
            refuse(failure.message());
        } catch (const Error& error) {
            refuse(complaintOf(error, scene).sentence);
        }
        if (scene.teaching.quiz)
            json["number"] = questions++;
        scenes.push_back(json);
    }
    return scenes;
}

} // namespace

HomeworkMaker::HomeworkMaker(const Lesson& lesson, Theme theme, const Language& language)
    : lesson_(forStudents(lesson, language)), fingerprint_(questionsFingerprint(lesson)),
      theme_(theme), language_(language) {
    connect(&job_, &Job::progressed, this, [this] { emit progressed(wideWalk_ ? 1 : 0); });
    connect(&job_, &Job::failed, this,
            [this](const Fault& fault) { emit failed(fault.message()); });
    job_.start([own = lesson_](const Task& task) { return scenesOf(own, task); },
               [this](std::vector<QJsonObject> scenes) {
                   scenes_ = std::move(scenes);
                   walk(Layout::Narrow);
               });
}

void HomeworkMaker::walk(Layout layout) {
    const bool narrow = layout == Layout::Narrow;
    LessonStills::Options options = narrow ? phoneOptions() : desktopOptions();
    options.theme = theme_;
    options.mostSteps = mostSteps;
    const LessonStills& walker =
        (narrow ? narrowWalk_ : wideWalk_)
            .emplace(lesson_, options, language_,
                     [this, layout](const Still& still) { take(still, layout); });
    connect(&walker, &LessonStills::failed, this, &Handout::failed);
    connect(&walker, &LessonStills::progressed, this,
            [this, narrow](double share) { emit progressed((narrow ? share : 1 + share) / 2); });
    connect(&walker, &LessonStills::finished, this, [this, narrow] {
        if (narrow)
            walk(Layout::Wide);
        else
            pack();
    });
}

void HomeworkMaker::take(const Still& still, Layout layout) {
    const bool narrow = layout == Layout::Narrow;
    const bool revealed = still.phase == Still::Phase::Revealed;
    const QJsonArray panels = narrow ? phonePanels(still, album_, language_.code())
                                     : desktopPanels(still, album_, language_.code());
    stills_ << QJsonObject{
        {"sentence", still.sentence}, {"revealed", revealed}, {"panels", panels}};
    if (still.endsScene)
        scenes_[still.scene][narrow ? "narrow" : "wide"] = std::exchange(stills_, {});
}

void HomeworkMaker::pack() {
    QJsonArray scenes;
    for (const QJsonObject& scene : scenes_)
        scenes << scene;
    const QJsonObject homework{{"title", lesson_.title.value({})},
                               {"aim", lesson_.aim.value({})},
                               {"fingerprint", qint64{fingerprint_}},
                               {"scenes", scenes},
                               {"album", album_.json()}};
    job_.start([homework, theme = theme_, code = language_.code()](
                   const Task&) { return homeworkPage(homework, theme, code); },
               [this](const QByteArray& page) { emit finished(page); });
}

} // namespace guesswork

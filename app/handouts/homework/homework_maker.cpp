#include "handouts/homework/homework_maker.h"

#include "handouts/homework/panel_pictures.h"
#include "handouts/homework/question_table.h"
#include "handouts/marks/fingerprint.h"
#include "lessons/notes/formatted_text.h"
#include "lessons/notes/picture.h"
#include "model/narration.h"

namespace guesswork {
namespace {

constexpr Count mostStepsAtHome = 16;

/// Plain text; empty where the scene withholds it.
QString sentenceOfStill(const Frame& frame) {
    const bool speaks =
        frame.shows(Figure::Sentence) && !frame.showsAttachment() && !isTextAlone(*frame.scene);
    return speaks ? narrate(frame).remove(QChar(emphasisMark)) : QString();
}

/// What a scene's author has written into it.
QJsonObject teachingOnPage(const Teaching& teaching) {
    QJsonObject json{{"note", htmlOf(formatted(teaching.note.value({}), teaching.markdown))},
                     {"reveal", htmlOf(formatted(teaching.reveal.value({}), teaching.markdown))}};
    if (!teaching.picture.isEmpty())
        json["picture"] = pictureUrl(teaching.picture);
    if (teaching.vote)
        json["vote"] = voteTable(*teaching.vote);
    return json;
}

} // namespace

HomeworkMaker::HomeworkMaker(const Lesson& lesson, Theme theme, const Language& language)
    : LessonHandout(forStudents(lesson, language), desktopLayout(theme), language),
      fingerprint_(questionsFingerprint(lesson)), theme_(theme),
      phone_(phoneLayout(theme), language, work_) {
    // A question that the page cannot ask is refused before any picture is made.
    addQuestions();
    addScenes(mostStepsAtHome);
    work_.then([this] { pack(); });
}

void HomeworkMaker::addQuestions() {
    int questions = 0;
    for (const Scene& scene : lesson().scenes) {
        const std::size_t index = scenes_.size();
        scenes_.push_back(teachingOnPage(scene.teaching));
        if (scene.teaching.quiz)
            scenes_.back()["number"] = questions++;
        inScene(index, [this, index, &scene] {
            work_.add(
                [scene](const Task& task) {
                    return scene.teaching.quiz ? questionTable(scene, task)
                                               : practiceTable(scene, task);
                },
                [this, index](const QJsonObject& question) {
                    if (!question.isEmpty())
                        scenes_[index]["question"] = question;
                });
        });
    }
}

void HomeworkMaker::write(const LessonStill& still) {
    phone_.show(still.frame, still.played, [this, played = still.played] {
        append("narrow", phone_, phonePanels(phone_, played, album_, language_.code()));
    });
    still_.show(still.frame, still.played, [this] {
        append("wide", still_, desktopPanels(still_, album_, language_.code()));
    });
}

void HomeworkMaker::append(const QString& list, const Still& still, const QJsonArray& panels) {
    QJsonObject& scene = scenes_[sceneIndex()];
    scene[list] = scene.value(list).toArray() +
                  QJsonObject{{"sentence", sentenceOfStill(still.frame())},
                              {"revealed", still.frame().scene->teaching.revealed},
                              {"panels", panels}};
}

void HomeworkMaker::pack() {
    QJsonArray scenes;
    for (const QJsonObject& scene : scenes_)
        scenes << scene;
    const QJsonObject homework{{"title", lesson().title.value({})},
                               {"aim", lesson().aim.value({})},
                               {"fingerprint", qint64{fingerprint_}},
                               {"scenes", scenes},
                               {"album", album_.json()}};
    work_.add([homework, theme = theme_, code = language_.code()](
                  const Task&) { return homeworkPage(homework, theme, code); },
              [this](const QByteArray& page) { page_ = page; });
}

} // namespace guesswork

#include "handouts/paper/lesson_paper.h"

#include "game/scores.h"
#include "handouts/paper/sheet_head.h"
#include "handouts/slides.h"
#include "lessons/views/lesson_words.h"

namespace guesswork {
namespace {

using Keys = std::vector<std::optional<AnswerKey>>;

Keys keysOf(const Lesson& lesson, const Task& task) {
    Keys keys(lesson.scenes.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (lesson.scenes[index].teaching.quiz)
            keys[index].emplace(lesson.scenes[index], task);
    return keys;
}

LessonStills::Options smallScreens(Theme theme) {
    LessonStills::Options options;
    options.theme = theme;
    options.mostSteps = 1;
    return options;
}

/// The panels alone, in type that can still be read at the width of a sheet.
LessonStills::Options panelsAlone(Theme theme) {
    LessonStills::Options options = smallScreens(theme);
    options.size = {1000, 380};
    options.em = 16;
    options.stageAlone = true;
    return options;
}

Lesson questionsOf(Lesson lesson) {
    // A whole game needs someone to answer the guesses.
    std::erase_if(lesson.scenes, [](const Scene& scene) {
        return !scene.teaching.quiz || scene.teaching.quiz->kind == Quiz::Kind::Game;
    });
    if (lesson.scenes.empty())
        refuseData(QuestionSheet::tr(
            "This lesson has no checked question that can be answered on paper. Add one, or save the lesson as slides."));
    return lesson;
}

} // namespace

LessonPaper::LessonPaper(Lesson lesson, const LessonStills::Options& options,
                         const Language& language)
    : lesson_(std::move(lesson)), language_(language) {
    connect(&job_, &Job::progressed, this, [this] { emit progressed(0); });
    connect(&job_, &Job::failed, this,
            [this](const Fault& fault) { emit failed(fault.message()); });
    job_.start([copy = lesson_](const Task& task) { return keysOf(copy, task); },
               [this, options](const Keys& keys) {
                   walk_.emplace(lesson_, options, language_, [this, keys](const Still& still) {
                       const std::optional<AnswerKey>& key = keys[still.scene];
                       write(still, key ? &*key : nullptr);
                   });
                   connect(&*walk_, &LessonStills::progressed, this, &Handout::progressed);
                   connect(&*walk_, &LessonStills::failed, this, &Handout::failed);
                   connect(&*walk_, &LessonStills::finished, this, &LessonPaper::finish);
               });
}

QString LessonPaper::said(const LocalText& text) const {
    return plainText(text, language_).trimmed();
}

void LessonPaper::writeChoices(Paper& paper, const Scene& scene, bool withReasons) const {
    for (std::size_t index = 0; scene.teaching.quiz && index < scene.teaching.quiz->choices.size();
         ++index) {
        const QuizChoice& choice = scene.teaching.quiz->choices[index];
        const QString line = rivalLetter(index) + QStringLiteral(". ") + said(choice.text);
        const QString why = withReasons ? said(choice.why) : QString();
        paper.text(why.isEmpty() ? line : line + QStringLiteral(" → ") + why);
    }
}

TeacherNotes::TeacherNotes(const Lesson& lesson, Theme theme, const Language& language)
    : LessonPaper(lesson, smallScreens(theme), language),
      paper_(titleOf(lesson, language), language.code()) {
    const QString title = titleOf(lesson, language);
    paper_.startPart(tr("Teacher's notes: %1").arg(title));
    paper_.text(title, 1.7, QFont::Bold);
    QStringList facts{tr("Teacher's notes"),
                      tr("%n scene(s)", nullptr, pluralOf(std::ssize(lesson.scenes)))};
    if (lesson.minutes > 0)
        facts << tr("%n minute(s)", nullptr, pluralOf(lesson.minutes));
    paper_.text(facts.join(QStringLiteral(" · ")));
    part(tr("Aim"), said(lesson.aim));
    part(tr("Notes"), said(lesson.teacherNotes));
}

void TeacherNotes::part(const QString& heading, const QString& text) {
    if (text.isEmpty())
        return;
    paper_.space(Spacing::beside);
    paper_.need(3 * Paper::em);
    paper_.text(heading, TextSize::note, QFont::Bold);
    paper_.text(text);
}

void TeacherNotes::write(const Still& still, const AnswerKey* key) {
    if (!still.endsScene)
        return;
    constexpr double pictureWidth = 288;
    const Scene& scene = lesson().scenes[still.scene];
    paper_.space(Spacing::tight);
    paper_.need(pictureWidth * still.screen.height() / still.screen.width() + Paper::em);
    paper_.rule();
    paper_.picture(still.screen.drawingOf(nullptr), still.screen.size(), pictureWidth);
    paper_.text(tr("Scene %1").arg(still.scene + 1), TextSize::title, QFont::Bold);
    paper_.text(said(scene.teaching.note));
    writeChoices(paper_, scene, true);
    part(tr("Right answer"), key ? key->rightAnswer() : QString());
    part(tr("At the reveal"), said(scene.teaching.reveal));
    paper_.clear();
    part(tr("Notes"), said(scene.teaching.teacherNotes));
}

QuestionSheet::QuestionSheet(const Lesson& lesson, Theme theme, const Language& language)
    : LessonPaper(questionsOf(lesson), panelsAlone(theme), language),
      sheet_(titleOf(lesson, language), language.code()),
      key_(titleOf(lesson, language), language.code()) {
    startSheet(sheet_, titleOf(lesson, language), {}, false);
    startSheet(key_, titleOf(lesson, language), {}, true);
}

void QuestionSheet::write(const Still& still, const AnswerKey* key) {
    if (still.phase != Still::Phase::Opening || !key)
        return;
    constexpr double pictureWidth = 580;
    const Scene& scene = lesson().scenes[still.scene];
    const QString question =
        QString::number(still.scene + 1) + QStringLiteral(". ") + said(scene.teaching.note);
    const bool pictured = !still.screen.grid().panelsOnShow().empty();
    // A question stays on the page of its picture.
    const double words =
        sheet_.canvas().paragraphHeight(Paper::width, question, {1.15, {}, QFont::DemiBold}) +
        Paper::em * (4 + 1.4 * static_cast<double>(key->quiz().choices.size()));
    sheet_.space(1);
    sheet_.need(words +
                (pictured ? pictureWidth * still.screen.height() / still.screen.width() : 0));
    sheet_.text(question, 1, QFont::DemiBold);
    sheet_.space(Spacing::tight);
    if (pictured) {
        sheet_.picture(still.screen.drawingOf(nullptr), still.screen.size(), pictureWidth);
        sheet_.clear();
        sheet_.space(Spacing::tight);
    }
    writeChoices(sheet_, scene, false);
    sheet_.space(Spacing::gap);
    sheet_.text(tr("The answer: %1").arg(blankLine()));

    key_.space(1);
    key_.need(5 * Paper::em);
    key_.text(question);
    writeChoices(key_, scene, false);
    key_.text(tr("The answer: %1").arg(key->rightAnswer()), 1, QFont::Bold);
    key_.text(said(scene.teaching.reveal));
}

} // namespace guesswork

#include "handouts/paper/lesson_paper.h"

#include "game/scores.h"
#include "handouts/paper/sheet_head.h"
#include "lessons/notes/picture.h"
#include "lessons/questions/answer_key.h"
#include "lessons/questions/right_numbers.h"
#include "lessons/views/lesson_words.h"

namespace guesswork {
namespace {

/// The panels alone, in type that can still be read at the width of a sheet.
StillLayout questionLayout(Theme theme) {
    return {.size = {1000, 380}, .em = 16, .theme = theme};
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

QString LessonPaper::said(const LocalText& text) const {
    return plainText(text, language_).trimmed();
}

FormattedText LessonPaper::linesOf(const LocalText& text, const Scene& scene) const {
    return formatted(said(text), scene.teaching.markdown);
}

QString LessonPaper::rightAnswer() const {
    if (!key())
        return {};
    const Quiz& quiz = key()->quiz();
    const double within = quiz.kind == Quiz::Kind::Number ? quiz.within.value_or(0) : 0;
    return key()->rightAnswer() +
           (within > 0 ? QStringLiteral(" ± ") + ownNumberText(within) : QString());
}

void LessonPaper::writeChoices(Paper& paper, const Scene& scene, bool withReasons) const {
    const Quiz* asked = scene.teaching.asked();
    for (std::size_t index = 0; asked && index < asked->choices.size(); ++index) {
        const QuizChoice& choice = asked->choices[index];
        const QString line = rivalLetter(index) + QStringLiteral(". ") + said(choice.text);
        const QString why = withReasons ? said(choice.why) : QString();
        paper.text(why.isEmpty() ? line : line + QStringLiteral(" → ") + why);
    }
}

TeacherNotes::TeacherNotes(const Lesson& lesson, Theme theme, const Language& language)
    : LessonPaper(lesson, {.parts = StillLayout::Parts::Slide, .theme = theme}, language),
      paper_(title(), language.code()) {
    paper_.startPart(tr("Teacher's notes: %1").arg(title()));
    paper_.text(title(), 1.7, QFont::Bold);
    QStringList facts{tr("Teacher's notes"),
                      tr("%n scene(s)", nullptr, pluralOf(std::ssize(lesson.scenes)))};
    if (lesson.minutes > 0)
        facts << tr("%n minute(s)", nullptr, pluralOf(lesson.minutes));
    paper_.text(facts.join(QStringLiteral(" · ")));
    part(tr("Aim"), said(lesson.aim));
    part(tr("Notes"), said(lesson.teacherNotes));
    addScenes(1);
}

void TeacherNotes::part(const QString& heading, const FormattedText& text) {
    if (text.empty())
        return;
    paper_.space(Spacing::beside);
    paper_.need(3 * Paper::em);
    paper_.text(heading, TextSize::note, QFont::Bold);
    paper_.text(text);
}

void TeacherNotes::write(const LessonStill& still) {
    if (still.endsScene)
        still_.show(still.frame, still.played, [this] { writeScene(); });
}

void TeacherNotes::writeScene() {
    constexpr double pictureWidth = 288;
    const Scene& scene = lesson().scenes[sceneIndex()];
    paper_.space(Spacing::tight);
    paper_.need(pictureWidth * still_.size().height() / still_.size().width() + Paper::em);
    paper_.rule();
    paper_.picture(still_.drawingOf(), still_.size(), pictureWidth);
    paper_.text(tr("Scene %1").arg(sceneIndex() + 1), TextSize::title, QFont::Bold);
    paper_.text(linesOf(scene.teaching.note, scene));
    writeChoices(paper_, scene, true);
    part(tr("Right answer"), rightAnswer());
    part(tr("Hint"), key() ? said(key()->quiz().hint) : QString());
    part(tr("At the reveal"), linesOf(scene.teaching.reveal, scene));
    paper_.clear();
    part(tr("Notes"), said(scene.teaching.teacherNotes));
}

QuestionSheet::QuestionSheet(const Lesson& lesson, Theme theme, const Language& language)
    : LessonPaper(questionsOf(lesson), questionLayout(theme), language),
      sheet_(title(), language.code()), keySheet_(title(), language.code()) {
    startSheet(sheet_, title(), {}, false);
    startSheet(keySheet_, title(), {}, true);
    addScenes(openingAlone);
}

void QuestionSheet::write(const LessonStill& still) {
    still_.show(still.frame, still.played, [this] { writeQuestion(); });
}

void QuestionSheet::writeQuestion() {
    constexpr double pictureWidth = 580;
    const Scene& scene = lesson().scenes[sceneIndex()];
    FormattedText question = linesOf(scene.teaching.note, scene);
    if (question.empty() || !question.front().marker.isEmpty())
        question.insert(question.begin(), TextLine());
    question.front().text.prepend(QString::number(sceneIndex() + 1) + QStringLiteral(". "));
    const bool pictured = !still_.panels().empty();
    const QImage own = decodePicture(scene.teaching.picture);
    const QSize ownSize =
        own.isNull() ? QSize(0, 0) : own.size().scaled(580, 280, Qt::KeepAspectRatio);
    // A question stays on the page of its pictures.
    const double words = sheet_.canvas().paragraphHeight(Paper::width, wordsIn(question),
                                                         {1.15, {}, QFont::DemiBold}) +
                         Paper::em * (4 + 1.4 * static_cast<double>(key()->quiz().choices.size()));
    sheet_.space(1);
    sheet_.need(words + ownSize.height() +
                (pictured ? pictureWidth * still_.size().height() / still_.size().width() : 0));
    // Bold words have to stand out.
    sheet_.text(question, QFont::Medium);
    sheet_.space(Spacing::tight);
    if (!ownSize.isEmpty()) {
        sheet_.picture([&](QPainter& painter) { drawPicture(painter, QRect({}, ownSize), own); },
                       ownSize, ownSize.width());
        sheet_.clear();
        sheet_.space(Spacing::tight);
    }
    if (pictured) {
        sheet_.picture(still_.drawingOf(), still_.size(), pictureWidth);
        sheet_.clear();
        sheet_.space(Spacing::tight);
    }
    writeChoices(sheet_, scene, false);
    sheet_.space(Spacing::gap);
    sheet_.text(tr("The answer: %1").arg(blankLine()));

    keySheet_.space(1);
    keySheet_.need(5 * Paper::em);
    keySheet_.text(question);
    writeChoices(keySheet_, scene, false);
    keySheet_.text(tr("The answer: %1").arg(rightAnswer()), 1, QFont::Bold);
    keySheet_.text(linesOf(scene.teaching.reveal, scene));
}

} // namespace guesswork

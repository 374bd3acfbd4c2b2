#pragma once

#include "handouts/lesson_handout.h"
#include "handouts/paper/paper.h"

namespace guesswork {

/// What a lesson's handouts on paper share.
class LessonPaper : public LessonHandout {
protected:
    using LessonHandout::LessonHandout;

    QString said(const LocalText& text) const;
    /// A scene's note or reveal.
    FormattedText linesOf(const LocalText& text, const Scene& scene) const;
    /// Of the scene that is being written, with how far off a number may be. Empty for no question.
    QString rightAnswer() const;
    /// Each choice under its letter.
    void writeChoices(Paper& paper, const Scene& scene, bool withReasons) const;
};

/// For the teacher: the aim, and each scene with its picture, its answer and its notes.
class TeacherNotes : public LessonPaper {
    Q_DECLARE_TR_FUNCTIONS(TeacherNotes)

public:
    TeacherNotes(const Lesson& lesson, Theme theme, const Language& language);

    HandoutFiles finish() override { return {paper_.finish()}; }

private:
    void write(const LessonStill& still) override;
    void writeScene();
    void part(const QString& heading, const FormattedText& text);
    void part(const QString& heading, const QString& text) {
        part(heading, formatted(text, false));
    }

    Paper paper_;
};

/// A lesson's checked questions as a worksheet, and its key.
class QuestionSheet : public LessonPaper {
    Q_DECLARE_TR_FUNCTIONS(QuestionSheet)

public:
    /// Throws Failure if there is no question that can be answered on paper.
    QuestionSheet(const Lesson& lesson, Theme theme, const Language& language);

    HandoutFiles finish() override { return {sheet_.finish(), keySheet_.finish()}; }

private:
    void write(const LessonStill& still) override;
    void writeQuestion();

    Paper sheet_;
    Paper keySheet_;
};

} // namespace guesswork

#pragma once

#include "feature/handout.h"
#include "handouts/lesson_stills.h"
#include "handouts/paper/paper.h"
#include "lessons/questions/answer_key.h"

namespace guesswork {

/// A lesson on paper. It works out the right answers, then writes as it walks through the scenes.
class LessonPaper : public Handout {
    Q_OBJECT

protected:
    LessonPaper(Lesson lesson, const LessonStills::Options& options, const Language& language);

    /// `key` is null for a scene with no checked question.
    virtual void write(const Still& still, const AnswerKey* key) = 0;
    virtual void finish() = 0;

    const Lesson& lesson() const { return lesson_; }
    QString said(const LocalText& text) const;
    /// Each choice under its letter.
    void writeChoices(Paper& paper, const Scene& scene, bool withReasons) const;

private:
    Lesson lesson_;
    const Language& language_;
    Job job_;
    std::optional<LessonStills> walk_;
};

/// For the teacher: the aim, and each scene with its picture, its answer and its notes.
class TeacherNotes : public LessonPaper {
    Q_OBJECT

public:
    TeacherNotes(const Lesson& lesson, Theme theme, const Language& language);

private:
    void write(const Still& still, const AnswerKey* key) override;
    void finish() override { emit finished(paper_.finish()); }
    void part(const QString& heading, const QString& text);

    Paper paper_;
};

/// A lesson's checked questions as a worksheet, and its key.
class QuestionSheet : public LessonPaper {
    Q_OBJECT

public:
    /// Throws Failure if there is no question that can be answered on paper.
    QuestionSheet(const Lesson& lesson, Theme theme, const Language& language);

private:
    void write(const Still& still, const AnswerKey* key) override;
    void finish() override { emit finished(sheet_.finish(), key_.finish()); }

    Paper sheet_;
    Paper key_;
};

} // namespace guesswork

#pragma once

#include "handouts/homework/page.h"
#include "handouts/lesson_handout.h"

namespace guesswork {

/// Makes the homework page: first the questions' tables, then each still for a phone and for a
/// desktop.
class HomeworkMaker : public LessonHandout {
public:
    HomeworkMaker(const Lesson& lesson, Theme theme, const Language& language);

    HandoutFiles finish() override { return {page_}; }

private:
    void addQuestions();
    void write(const LessonStill& still) override;
    /// To the scene's list of that name.
    void append(const QString& list, const Still& still, const QJsonArray& panels);
    void pack();

    quint32 fingerprint_;
    Theme theme_;
    Still phone_;
    std::vector<QJsonObject> scenes_;
    PictureAlbum album_;
    QByteArray page_;
};

} // namespace guesswork

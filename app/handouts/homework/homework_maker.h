#pragma once

#include "base/job.h"
#include "feature/handout.h"
#include "handouts/homework/page.h"
#include "handouts/lesson_stills.h"

namespace guesswork {

/// Makes the homework page: first the questions' tables, then the pictures for a phone, then those
/// for a desktop.
class HomeworkMaker : public Handout {
    Q_OBJECT

public:
    HomeworkMaker(const Lesson& lesson, Theme theme, const Language& language);

private:
    enum class Layout { Narrow, Wide };

    void walk(Layout layout);
    void take(const Still& still, Layout layout);
    void pack();

    Lesson lesson_;
    quint32 fingerprint_;
    Theme theme_;
    const Language& language_;
    std::vector<QJsonObject> scenes_;
    QJsonArray stills_; ///< of the scene that is being walked
    PictureAlbum album_;
    std::optional<LessonStills> narrowWalk_;
    std::optional<LessonStills> wideWalk_;
    Job job_;
};

} // namespace guesswork

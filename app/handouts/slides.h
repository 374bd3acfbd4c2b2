#pragma once

#include "feature/handout.h"
#include "handouts/lesson_stills.h"

namespace guesswork {

/// A lesson as a PDF: a title slide, then what the clicker would show.
class Slides : public Handout {
    Q_OBJECT

public:
    Slides(const Lesson& lesson, Theme theme, const Language& language);

private:
    PdfBook book_;
    LessonStills walk_;
};

/// The lesson's title, or else a word for it.
QString titleOf(const Lesson& lesson, const Language& language);

} // namespace guesswork

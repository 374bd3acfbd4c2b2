#pragma once

#include "handouts/lesson_handout.h"

namespace guesswork {

/// A lesson as a PDF: a title slide, then what the clicker would show.
class Slides : public LessonHandout {
public:
    Slides(const Lesson& lesson, Theme theme, const Language& language);

    HandoutFiles finish() override { return {book_.finish()}; }

private:
    void write(const LessonStill& still) override;

    PdfBook book_;
};

} // namespace guesswork

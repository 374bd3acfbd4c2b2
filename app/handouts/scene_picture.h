#pragma once

#include "handouts/lesson_handout.h"
#include "stage/render.h"

namespace guesswork {

/// One scene of a lesson as it opens, or else as it ends.
class ScenePicture : public LessonHandout {
public:
    ScenePicture(Lesson lesson, std::size_t scene, bool atItsEnd, const Framing& framing,
                 const Language& language);

    HandoutFiles finish() override { return {bytes_}; }

private:
    void write(const LessonStill& still) override;

    Framing framing_;
    QByteArray bytes_;
};

} // namespace guesswork

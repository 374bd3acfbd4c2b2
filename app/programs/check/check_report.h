#pragma once

#include "game/scene.h"
#include "programs/feedback/student_mark.h"
#include "programs/judging/assignment.h"

namespace guesswork {

/// All that `check` found.
struct CheckReport {
    Assignment assignment;
    bool confined = false;
    HandIns handIns;
    std::vector<StudentMark> marks;
};

QByteArray checkJson(const CheckReport& report, const Scene& scene);
QString checkText(const CheckReport& report);

} // namespace guesswork

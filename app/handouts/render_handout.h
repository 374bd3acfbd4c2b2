#pragma once

#include "feature/handout.h"
#include "stage/render.h"

namespace guesswork {

/// One scene of a lesson as it opens, or else as it ends.
std::unique_ptr<Handout> scenePicture(Lesson lesson, std::size_t scene, bool atItsEnd,
                                      const Framing& framing, const Language& language);

struct HandoutRequest {
    std::function<std::unique_ptr<Handout>(const Language&)> make;
    QString path;
    QString keyPath;                              ///< empty for a handout that has no key
    Failure::Kind blame = Failure::Kind::BadCall; ///< if it cannot be made
};

void renderHandout(const HandoutRequest& request, const Language& language, const Task& task);

} // namespace guesswork

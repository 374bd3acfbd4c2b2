#pragma once

#include "game/scene.h"

// The part of a web address after the "#", which opens a lesson or one scene. A link holds only
// what a lesson file could, and names nothing to fetch. Each function throws Failure.
namespace guesswork {

/// In characters. Chat programs and mail cut off longer addresses.
constexpr qsizetype longestLink = 30'000;

struct Link {
    /// Not empty. Where the link is no lesson, its one scene is shown by itself.
    Lesson lesson;
    bool isLesson = false;
    QString shippedPath;   ///< if the lesson comes with the program
    std::size_t scene = 0; ///< the one to show
    QString language;      ///< one of Language::codes(), or empty for the visitor's own
};

/// A scene that names no seed gets `seed`.
Link readLink(const QString& fragment, Seed seed, AttachmentReader readAttachment);

/// It spells out the keys of a lesson file, unless they are many or would show the secret.
QString linkToScene(const Scene& scene);
/// A lesson that comes with the program is only named; another travels whole in the link.
QString linkToLesson(const Lesson& lesson, std::size_t scene, AttachmentReader readAttachment);

} // namespace guesswork

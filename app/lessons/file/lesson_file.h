#pragma once

#include "base/files.h"
#include "game/scene.h"

#include <QByteArray>
#include <QStringList>

// The .guesswork format. Each function throws Failure with the cause.
namespace guesswork {

constexpr Count mostScenes = 1000;
constexpr Count mostMinutes = 600;

/// Every scene of the result has passed validate().
Lesson parseLesson(const QByteArray& json, AttachmentReader readAttachment);
QByteArray lessonJson(const Lesson& lesson);

struct OpenedLesson {
    Lesson lesson;
    QString warning; ///< about something that is valid, but is likely not what its author meant
};

/// As the two above, with the file's name in a Failure. What is packed is sure to open again.
OpenedLesson unpackLesson(const NamedBytes& file, AttachmentReader readAttachment);
NamedBytes packLesson(const Lesson& lesson, const QString& name, AttachmentReader readAttachment);

Lesson readLesson(const QString& path, AttachmentReader readAttachment);

/// The resource paths of the lessons that come with the program, in teaching order.
QStringList shippedLessons();

} // namespace guesswork

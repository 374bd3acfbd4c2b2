#pragma once

#include "game/scene.h"
#include "io/files.h"

#include <QByteArray>
#include <QStringList>

// The .guesswork format. Each function throws Failure with the cause.
namespace guesswork {

constexpr Count mostScenes = 1000;
constexpr Count mostMinutes = 600;

/// Every scene of the result has passed validate().
Lesson parseLesson(const QByteArray& json);
QByteArray lessonJson(const Lesson& lesson);

struct OpenedLesson {
    Lesson lesson;
    QString warning; ///< about something that is valid, but is likely not what its author meant
};

/// As the two above, with the file's name in a Failure. What is packed is sure to open again.
OpenedLesson unpackLesson(const NamedBytes& file);
NamedBytes packLesson(const Lesson& lesson, const QString& name);

Lesson readLesson(const QString& path);
void writeLesson(const Lesson& lesson, const QString& path);

/// The resource paths of the lessons that come with the program, in teaching order.
QStringList shippedLessons();

} // namespace guesswork

#pragma once

#include "base/files.h"
#include "cli/command_line.h"
#include "feature_list.h"
#include "lessons/file/lesson_file.h"
#include "lessons/file/link.h"
#include "window/launch.h"

namespace guesswork {

// What the program's parts are given from above, filled in as main() does.

inline int runCommandLine(const QStringList& arguments, const Console& console) {
    return runCommandLine(arguments, console, {allFeatures(), runWindow});
}
inline Lesson parseLesson(const QByteArray& json) {
    return parseLesson(json, attachmentReaderOf(allFeatures()));
}
inline OpenedLesson unpackLesson(const NamedBytes& file) {
    return unpackLesson(file, attachmentReaderOf(allFeatures()));
}
inline Lesson readLesson(const QString& path) {
    return readLesson(path, attachmentReaderOf(allFeatures()));
}
inline void writeLesson(const Lesson& lesson, const QString& path) {
    writeFile(path, packLesson(lesson, path, attachmentReaderOf(allFeatures())).bytes);
}
inline Link readLink(const QString& fragment, Seed seed) {
    return readLink(fragment, seed, attachmentReaderOf(allFeatures()));
}
inline QString linkToLesson(const Lesson& lesson, std::size_t scene) {
    return linkToLesson(lesson, scene, attachmentReaderOf(allFeatures()));
}

} // namespace guesswork

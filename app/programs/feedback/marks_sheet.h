#pragma once

#include "programs/feedback/student_mark.h"

namespace guesswork {

/// A row for each program, and one for each student who has none. Only the messages are translated.
QByteArray marksCsv(const std::vector<StudentMark>& marks);

/// For people: a row for each student, and the skipped files on a second tab. Throws Failure.
QByteArray marksXlsx(const std::vector<StudentMark>& marks);

/// One of the two, by the ending of the file's name, in a form that Excel opens. Throws Failure.
QByteArray marksFile(const QString& name, const std::vector<StudentMark>& marks);

} // namespace guesswork

#pragma once

#include "programs/feedback/student_mark.h"

// The teacher's notes from one start to the next, in a small file for each student.
namespace guesswork {

/// Stands for one student's work without naming them. Changed work has another key, so an old
/// verdict never sticks to a new hand-in.
QString noteKey(const HandIns& handIns, const Student& student);

/// An empty note if there is none. Throws Failure for one that cannot be read.
TeacherNote loadNote(const QString& key);
/// Throws Failure.
void storeNote(const QString& key, const TeacherNote& note);

} // namespace guesswork

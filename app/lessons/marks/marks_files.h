#pragma once

#include "base/files.h"
#include "base/language.h"
#include "lessons/marks/mark_table.h"

// The marks for a spreadsheet: a row to each student, and in a question's column 1 for right at the
// first try, 0 for wrong, and nothing for no answer.
namespace guesswork {

QByteArray homeworkCsv(const MarkTable& table);

/// A workbook, which also has the questions and the remarks; or CSV, if the name ends in .csv.
/// Throws Failure.
NamedBytes homeworkMarksFile(const QString& name, const MarkTable& table, const Language& language);

} // namespace guesswork

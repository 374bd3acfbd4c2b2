#pragma once

#include "base/language.h"
#include "lessons/marks/mark_table.h"

// The table of marks in words, for the window and the command line alike.
namespace guesswork {

/// Files are often called after students, so their names are hidden along with those.
enum class Naming { Named, Nameless };

/// How many students there are, and how many results are left out.
QString countsText(const MarkTable& table);
QStringList studentHeadings(const MarkTable& table);
QStringList studentCells(const MarkTable& table, std::size_t student, Naming naming);
QStringList questionHeadings();
QStringList questionCells(const MarkTable& table, std::size_t question, const Language& language);
QString leftOutText(const MarkTable& table, const LeftOut& leftOut, Naming naming);
/// A line for each result that is left out, and for each name that comes again.
QStringList remarksOn(const MarkTable& table, Naming naming);

QString outcomeSign(TryOutcome outcome);
QString outcomeText(TryOutcome outcome);
/// Each sign with its meaning.
QString outcomeKey();

} // namespace guesswork

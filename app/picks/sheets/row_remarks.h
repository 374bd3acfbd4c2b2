#pragma once

#include "picks/sheets/sheet_tally.h"

namespace guesswork {

/// "Counted", "Not a whole number"… It quotes nothing, so it can be shown to a class.
QString fateText(Fate fate, Range range);

/// Says that some text of the sheet does not decode, and whether the result rests on it.
QString undecodedText(const SheetTally& tally);

/// A line for each of the first bad rows, with its number, its cell and the reason.
QStringList badRowLines(const Sheet& sheet, const SheetTally& tally);
/// The same for the rows that are left out, after the sheets and columns that are.
QStringList leftOutLines(const Sheet& sheet, const SheetTally& tally);

} // namespace guesswork

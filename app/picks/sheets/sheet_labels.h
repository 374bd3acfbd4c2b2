#pragma once

#include <QString>

// What the words in a sheet say about their row.
namespace guesswork {

bool isNumber(const QString& cell);
bool hasLetter(const QString& text);
/// What spreadsheets and people write where a number is missing. No header is called that.
bool standsForNoNumber(const QString& cell);
/// "Q1", "Period 3", "三年级2班", "Pick a number from 1 to 100".
bool isTitle(const QString& text);
/// True of the few words that only a header has.
bool namesAColumn(const QString& cell);
/// A name, a colon and then more, as in a chat.
bool isSpoken(const QString& text);

enum class Summary {
    None,
    Total,   ///< never a student
    Figure,  ///< an average or a count, which is no student where it closes the rows
    Perhaps, ///< such a word among others, as in "Average Joe"
    Highest, ///< perhaps, since Max is a name
    Lowest,  ///< perhaps, since Min is one too
};
Summary summaryNamed(const QString& label);

} // namespace guesswork

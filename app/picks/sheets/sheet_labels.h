#pragma once

#include <QString>

// What the words in a sheet say about their row or column. All the words that the reader knows,
// but for those of text_line.cpp, are here.
namespace guesswork {

bool isNumber(const QString& cell);
bool hasLetter(const QString& text);
/// What spreadsheets and people write where a number is missing. No header is called that.
bool standsForNoNumber(const QString& cell);
/// A name, a colon and then more, as in a chat.
bool isSpoken(const QString& text);

/// "Q1", "Period 3", "Room: 12", "三年级2班". Only their words tell these from a name and a pick.
bool isTitle(const QString& text);
/// "March 12", "Monday 3".
bool isDate(const QString& text);
/// "Pick a number", "from 1 to 100".
bool asksForPicks(const QString& text);

enum class ColumnName {
    Unknown,
    Student, ///< a name, an address, a remark or the time of an answer
    Ordinal, ///< "ID", "Rank"
    Answer,
    Tally, ///< "Count", "Votes"
    Share, ///< "Percent", "Probability"
};
ColumnName columnNamed(const QString& cell);

enum class Summary {
    None,
    Total,   ///< "Total", "Average", "平均分": never a student
    Figure,  ///< "Sum", "Mean", "Mode": a rare name, so a student only among students
    Perhaps, ///< such a word among others, as in "Average Joe", or a label that does not decode
    Highest, ///< perhaps, since Max is a name
    Lowest,  ///< perhaps, since Min is one too
};
Summary summaryNamed(const QString& label);

} // namespace guesswork

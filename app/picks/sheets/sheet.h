#pragma once

#include "guesswork/task.h"
#include "guesswork/types.h"

#include <QStringList>

#include <vector>

// A class's picks or a table of odds, as a spreadsheet saves it or a teacher pastes it, cut into
// rows. sheet_tally.h counts them. Each function throws Failure.
namespace guesswork {

struct SheetRow {
    enum class Role : quint8 {
        Answer,
        Heading,   ///< a title, or the header of a table
        Speaker,   ///< a name or a time that a chat puts on a line of its own
        Hidden,    ///< by hand or by a filter, in a workbook
        OtherForm, ///< it may hold a pick, but is not written as the picks are
    };

    Count number = 0;  ///< as the spreadsheet shows it, from 1; picks on one line share it
    QStringList cells; ///< one for each column
    QString label;     ///< in text that is read by line, what stands before the answer
    QString line;      ///< the whole of such a line, if it holds just this answer
    Role role = Role::Answer;

    bool isAnswer() const { return role == Role::Answer; }
    qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
    /// All that it holds, names included.
    QString text() const { return line.isEmpty() ? cells.join(u' ').trimmed() : line; }
};

struct Sheet {
    QStringList columns;        ///< the header's names, or "1", "2"… where it has none
    std::vector<SheetRow> rows; ///< all but the blank ones
    char separator = 0;         ///< between its cells; 0 for a single column
    bool hasUndecodedBytes = false;

    // These are empty unless it comes from a workbook.
    QString worksheet;
    QStringList visibleWorksheets;
    QStringList othersWithPicks; ///< not looked for if the worksheet was chosen
};

struct SheetOptions {
    enum class Layout {
        Any,
        Columns, ///< even a lone line, or one with only spaces between its cells, is a table
        Weights, ///< as Columns, with a row to each item and not to each student
    };

    QString encoding;  ///< empty for UTF-8, or what a byte order mark says
    QString worksheet; ///< its name, or its number from 1; empty for the first that has picks
    Layout layout = Layout::Any;
    bool takesWords = false; ///< the picks need not be numbers
};

/// Text or an .xlsx. The name is only for messages.
Sheet readSheet(const QString& name, const QByteArray& bytes, const SheetOptions& options = {},
                const Task& task = {});
Sheet readSheetText(const QString& text, const SheetOptions& options = {}, const Task& task = {});

} // namespace guesswork

#pragma once

#include "base/encoding.h"
#include "guesswork/task.h"
#include "guesswork/types.h"

#include <QStringList>

#include <vector>

// A class's picks or a table of odds, as a spreadsheet saves it or a teacher pastes it, cut into
// rows. What the rows mean is for sheet_tally.h to say. Each function throws Failure.
namespace guesswork {

struct SheetRow {
    Count number = 0;       ///< as the spreadsheet shows it, from 1; picks on one line share it
    QStringList cells;      ///< one for each column
    QString label;          ///< in text that is read by line, what stands before the answer
    bool isHeading = false; ///< a title, the header, or a chat's line that says who speaks

    qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
    /// All that it holds, names included.
    QString text() const { return (label + u' ' + cells.join(u' ')).trimmed(); }
};

struct Sheet {
    QStringList columns;        ///< the header's names, or "1", "2"… where it has none
    std::vector<SheetRow> rows; ///< all but the blank ones
    char separator = 0;         ///< between its cells; 0 for a single column
    bool hasUndecodedBytes = false;
};

struct SheetOptions {
    QString encoding; ///< empty for UTF-8, or what a byte order mark says
    /// The caller needs columns, so that a lone line, or spaces between numbers, make a table too.
    bool inColumns = false;

    bool operator==(const SheetOptions&) const = default;
};

/// Takes an encoding as SheetOptions has it. Refuses bytes that are no text.
DecodedText decodeText(const QString& name, const QByteArray& bytes, const QString& encoding);

/// Text, or the first sheet of an .xlsx. The name is only for messages.
Sheet readSheet(const QString& name, const QByteArray& bytes, const SheetOptions& options = {},
                const Task& task = {});
Sheet readSheetText(const QString& text, bool inColumns = false, const Task& task = {});

bool isKnownEncoding(const QString& name);

} // namespace guesswork

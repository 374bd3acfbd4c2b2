#include "picks/sheets/row_remarks.h"

#include "base/format.h"
#include "base/text.h"
#include "picks/sheets/sheet_columns.h"

namespace guesswork {
namespace {

QStringList rowLines(const Sheet& sheet, const SheetTally& tally, bool bad) {
    constexpr Count mostNamed = 20;
    QStringList lines;
    Count found = 0;
    for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
        const auto [fate, column] = tally.verdicts[index];
        if (fate == Fate::Counted || isBad(fate) != bad || ++found > mostNamed)
            continue;
        const SheetRow& row = sheet.rows[index];
        lines << Text::tr("Row %1 (“%2”): %3")
                     .arg(QString::number(row.number),
                          excerpt(bad && fate != Fate::OtherForm ? row.cells[column] : row.text()),
                          fateText(fate, tally.range));
    }
    if (found > mostNamed)
        lines << Text::tr("More such rows: %1").arg(countText(found - mostNamed));
    return lines;
}

} // namespace

QString fateText(Fate fate, Range range) {
    switch (fate) {
    case Fate::Counted:
        break;
    case Fate::Heading:
        return Text::tr("Left out as a heading");
    case Fate::Speaker:
        return Text::tr("Left out as a name or a time");
    case Fate::Hidden:
        return Text::tr("Left out, since the workbook hides it");
    case Fate::Summary:
        return Text::tr("Left out as a total or other summary");
    case Fate::Empty:
        return Text::tr("Left out, with no answer");
    case Fate::Skipped:
        return Text::tr("Skipped");
    case Fate::NotANumber:
        return Text::tr("Not a number");
    case Fate::OtherForm:
        return Text::tr("Not written as the other picks are");
    case Fate::NotWhole:
        return Text::tr("Not a whole number");
    case Fate::OutOfRange:
        return Text::tr("Outside the range %1").arg(rangeText(range));
    case Fate::UnclearMark:
        return Text::tr("The mark could stand for decimals or thousands");
    case Fate::BadWeight:
        return Text::tr("Not a weight of 0 or more");
    case Fate::MixedWeights:
        return Text::tr("Mixes percentages with plain numbers");
    case Fate::Repeated:
        return Text::tr("An earlier row gives its weight");
    case Fate::NoName:
        return Text::tr("A weight with no name");
    case Fate::NotAnItem:
        return Text::tr("Not one of the items");
    }
    return Text::tr("Counted");
}

QString undecodedText(const SheetTally& tally) {
    if (!tally.undecodedRow)
        return Text::tr("Some text in the file does not decode.");
    return (tally.names.isEmpty()
                ? Text::tr("Row %1 does not decode, and may be a total and not a pick.")
                : Text::tr("Row %1 does not decode, so its item cannot be named."))
        .arg(*tally.undecodedRow);
}

QStringList badRowLines(const Sheet& sheet, const SheetTally& tally) {
    return rowLines(sheet, tally, true);
}

QStringList leftOutLines(const Sheet& sheet, const SheetTally& tally) {
    QStringList lines;
    if (sheet.visibleWorksheets.size() > 1)
        lines << Text::tr("The sheet “%1” is read.").arg(excerpt(sheet.worksheet));
    if (!sheet.othersWithPicks.isEmpty())
        lines << Text::tr("Other sheets may hold picks too: %1. Choose one with --sheet.")
                     .arg(quotedList(sheet.othersWithPicks));
    if (tally.columns.size() == 2 && tally.columns != filledColumns(sheet))
        lines << Text::tr("The items are read from “%1”, and their weights from “%2”.")
                     .arg(excerpt(sheet.columns[tally.columns.front()]),
                          excerpt(sheet.columns[tally.columns.back()]));
    return lines + rowLines(sheet, tally, false);
}

} // namespace guesswork

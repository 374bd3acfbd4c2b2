#include "picks/sheets/sheet_words.h"

#include "base/format.h"
#include "base/text.h"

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
                          excerpt(bad ? row.cells[column] : row.text()),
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
    case Fate::Summary:
        return Text::tr("Left out as a total or other summary");
    case Fate::Empty:
        return Text::tr("Left out, with no answer");
    case Fate::Skipped:
        return Text::tr("Skipped");
    case Fate::NotANumber:
        return Text::tr("Not a number");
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
        return Text::tr("An earlier row gives this number's weight");
    case Fate::NoName:
        return Text::tr("A weight with no name");
    case Fate::NotAnItem:
        return Text::tr("Not one of the items");
    }
    return Text::tr("Counted");
}

QStringList badRowLines(const Sheet& sheet, const SheetTally& tally) {
    return rowLines(sheet, tally, true);
}

QStringList leftOutLines(const Sheet& sheet, const SheetTally& tally) {
    return rowLines(sheet, tally, false);
}

} // namespace guesswork

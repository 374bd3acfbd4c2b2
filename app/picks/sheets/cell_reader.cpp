#include "picks/sheets/cell_reader.h"

#include "picks/sheets/sheet_columns.h"

namespace guesswork {

CellValue<Value> CellReader::number(const QString& cell, Range range) {
    const auto [fate, numeral] = read(cell, true);
    if (fate != Fate::Counted)
        return {fate};
    if (!numeral.isWhole())
        return {Fate::NotWhole};
    const auto whole = numeral.whole();
    if (!whole || !range.contains(*whole))
        return {Fate::OutOfRange};
    return {Fate::Counted, *whole};
}

CellValue<double> CellReader::weight(const QString& cell) {
    const auto [fate, numeral] = read(cell, false);
    if (fate != Fate::Counted)
        return {fate};
    const auto share = numeral.decimal();
    if (!share || *share < 0)
        return {Fate::BadWeight};
    const bool isCount = !numeral.percent && *share > 1;
    if ((numeral.percent && hasCount_) || (isCount && hasPercent_))
        return {Fate::MixedWeights};
    hasPercent_ = hasPercent_ || numeral.percent;
    hasCount_ = hasCount_ || isCount;
    return {Fate::Counted, *share};
}

CellValue<Numeral> CellReader::read(const QString& cell, bool whole) {
    if (QStringView(cell).trimmed().isEmpty())
        return {Fate::Empty};
    const Readings readings = readingsOf(cell);
    if (!readings.either())
        return {Fate::NotANumber};
    if (!readings.differ())
        return {Fate::Counted, *readings.either()};
    if (!mark_)
        mark_ = markShown();
    // Semicolons part the cells where the comma is a decimal mark. Elsewhere, nobody gives a
    // whole number three decimals after a comma.
    const bool thousands = whole && sheet_.separator != ';' && plainForm(cell).contains(u',');
    if (mark_ == Mark::Unclear && sheet_.separator != ',' && !thousands)
        return {Fate::UnclearMark};
    return {Fate::Counted, mark_ == Mark::Comma ? *readings.comma : *readings.point};
}

CellReader::Mark CellReader::markShown() const {
    bool point = false;
    bool comma = false;
    const std::vector<int> columns = columnsHolding(sheet_, Holding::MostlyNumbers);
    for (const SheetRow& row : sheet_.rows) {
        for (const int column : columns) {
            const Readings readings = row.isAnswer() ? readingsOf(row.cells[column]) : Readings();
            point = point || (readings.point && !readings.comma);
            comma = comma || (readings.comma && !readings.point);
        }
    }
    return point == comma ? Mark::Unclear : point ? Mark::Point : Mark::Comma;
}

} // namespace guesswork

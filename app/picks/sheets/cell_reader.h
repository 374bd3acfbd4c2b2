#pragma once

#include "base/numeral.h"
#include "picks/sheets/sheet_tally.h"

namespace guesswork {

template <class Number>
struct CellValue {
    Fate fate = Fate::Counted;
    Number value{};
};

/// Reads a sheet's cells, all by the same decimal mark where a cell leaves that open.
class CellReader {
public:
    explicit CellReader(const Sheet& sheet) : sheet_(sheet) {}

    CellValue<Value> number(const QString& cell, Range range);
    CellValue<double> weight(const QString& cell);

private:
    enum class Mark { Unclear, Point, Comma };

    CellValue<Numeral> read(const QString& cell, bool whole);
    Mark markShown() const;

    const Sheet& sheet_;
    std::optional<Mark> mark_;
    bool hasPercent_ = false;
    bool hasCount_ = false;
};

} // namespace guesswork

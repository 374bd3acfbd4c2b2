#include "picks/sheets/sheet_summaries.h"

#include "base/numeral.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace guesswork {
namespace {

struct Statistics {
    double count = 0;
    double sum = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();

    void add(double number) {
        ++count;
        sum += number;
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
    }

    /// Whether the cell shows the figure that its label names, to the digits that it has.
    bool bearOut(Summary kind, const QString& cell) const {
        const Readings readings = readingsOf(cell);
        return count > 0 && std::ranges::any_of(std::array{readings.point, readings.comma},
                                                [&](const std::optional<Numeral>& numeral) {
                                                    return numeral && bearOut(kind, *numeral);
                                                });
    }

    bool bearOut(Summary kind, const Numeral& numeral) const {
        const auto stated = numeral.decimal();
        const double rounding =
            kind == Summary::None ? 0 : 0.5 * std::pow(10.0, std::min(numeral.exponent, 0));
        const auto is = [&](double figure) {
            return stated && std::abs(*stated - figure) <= rounding + 1e-12 * std::abs(figure);
        };
        if (kind == Summary::Highest || kind == Summary::Lowest)
            return is(kind == Summary::Highest ? highest : lowest);
        return is(sum) || (kind != Summary::None && (is(count) || is(sum / count)));
    }
};

/// The figures of the rows so far: of every number, and of those that could be picks.
struct Running {
    Statistics all;
    Statistics usable;

    void add(const QString& cell, Range range) {
        const auto numeral = readingsOf(cell).either();
        if (const auto number = numeral ? numeral->decimal() : std::nullopt) {
            all.add(*number);
            if (const auto whole = numeral->whole(); whole && range.contains(*whole))
                usable.add(*number);
        }
    }
    bool bearOut(Summary kind, const QString& cell) const {
        return all.bearOut(kind, cell) || usable.bearOut(kind, cell);
    }
};

} // namespace

std::vector<bool> summaryRows(const Sheet& sheet, int column, Range usable, const Task& task) {
    const auto& rows = sheet.rows;
    const auto kindOf = [&](std::size_t row) { return summaryNamed(labelOf(rows[row], column)); };
    // A lone cell under rows that hold more may be a sum with no label.
    const auto standsAlone = [&](std::size_t row) {
        return row >= 3 && row + 1 == rows.size() && rows[row].filledCells() == 1 &&
               rows[row - 1].filledCells() > 1 && !rows[row - 3].isHeading;
    };
    constexpr std::size_t mostClosingRows = 30;
    std::size_t closing = rows.size();
    while (closing > 0 && rows.size() - closing < mostClosingRows && !rows[closing - 1].isHeading &&
           (kindOf(closing - 1) != Summary::None || standsAlone(closing - 1) ||
            !isNumber(rows[closing - 1].cells[column])))
        --closing;

    std::vector<bool> sums(rows.size());
    Running above;
    const auto sumsUp = [&](std::size_t row) {
        const Summary kind = kindOf(row);
        return kind == Summary::Total || (kind == Summary::Figure && above.all.count > 0) ||
               above.bearOut(kind, rows[row].cells[column]);
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        task.check();
        if (rows[row].isHeading)
            continue;
        if (row < closing) {
            sums[row] = kindOf(row) == Summary::Total;
        } else if (sumsUp(row)) {
            // Max is a student after all if another student follows him.
            sums[row] = true;
            for (std::size_t later = row + 1; later < rows.size(); ++later) {
                if (kindOf(row) >= Summary::Perhaps && isNumber(rows[later].cells[column]) &&
                    !sumsUp(later))
                    sums[row] = false;
            }
        }
        if (!sums[row] && closing < rows.size())
            above.add(rows[row].cells[column], usable);
    }
    return sums;
}

} // namespace guesswork

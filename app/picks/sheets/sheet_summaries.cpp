#include "picks/sheets/sheet_summaries.h"

#include "base/numeral.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace guesswork {
namespace {

/// Every value that a row of this kind could show for these numbers. A row with no label can only
/// be their sum.
std::vector<double> statisticsOf(std::vector<double> numbers, Summary kind) {
    if (numbers.empty())
        return {};
    std::ranges::sort(numbers);
    const double sum = std::reduce(numbers.begin(), numbers.end());
    if (kind == Summary::None)
        return {sum};
    if (kind == Summary::Highest || kind == Summary::Lowest)
        return {kind == Summary::Highest ? numbers.back() : numbers.front()};
    const auto count = static_cast<double>(numbers.size());
    const double median = (numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2;
    std::vector<double> figures{sum,
                                count,
                                sum / count,
                                median,
                                numbers.front(),
                                numbers.back(),
                                numbers.back() - numbers.front()};
    double squares = 0;
    for (const double number : numbers)
        squares += (number - sum / count) * (number - sum / count);
    for (const double variance : {squares / count, squares / std::max(count - 1, 1.0)})
        figures.insert(figures.end(), {variance, std::sqrt(variance)});
    std::vector<double> modes;
    std::ptrdiff_t most = 2;
    for (auto run = numbers.begin(); run != numbers.end();) {
        const auto end = std::upper_bound(run, numbers.end(), *run);
        if (end - run > most)
            modes.clear();
        if (end - run >= most)
            modes.push_back(*run);
        most = std::max(most, end - std::exchange(run, end));
    }
    figures.insert(figures.end(), modes.begin(), modes.end());
    return figures;
}

/// Whether the cell is one of the figures, to the digits that it shows unless it must be `exact`.
bool showsOneOf(const QString& cell, const std::vector<double>& figures, bool exact) {
    const Readings readings = readingsOf(cell);
    for (const std::optional<Numeral>& numeral : {readings.point, readings.comma}) {
        const auto stated = numeral ? numeral->decimal() : std::nullopt;
        if (!stated)
            continue;
        const double rounding = exact ? 0 : 0.5 * std::pow(10.0, std::min(numeral->exponent, 0));
        if (std::ranges::any_of(figures, [&](double figure) {
                return std::abs(*stated - figure) <= rounding + 1e-12 * std::abs(figure);
            }))
            return true;
    }
    return false;
}

/// Goes down a column, and judges each run of rows whose labels could be those of statistics.
class SummaryFinder {
public:
    SummaryFinder(const Sheet& sheet, int column, Range usable, RowsOf rowsOf, const Task& task)
        : rows_(sheet.rows), column_(column), usable_(usable), task_(task), sums_(rows_.size()) {
        for (const SheetRow& row : rows_) {
            task.check();
            Summary kind = mayCount(row) ? summaryNamed(labelOf(row, column)) : Summary::None;
            if (rowsOf == RowsOf::NamedItems && isSure(kind))
                kind = kind == Summary::Total ? Summary::Figure : Summary::Perhaps;
            const auto numeral = readingsOf(row.cells[column]).either();
            kinds_.push_back(kind);
            numbers_.push_back(numeral ? numeral->decimal() : std::nullopt);
        }
    }

    std::vector<bool> find() {
        std::size_t start = 0;
        for (std::size_t row = 0; row <= rows_.size(); ++row) {
            if (row < rows_.size() && !isStudent(row))
                continue;
            judgeRun(start, row);
            start = row + 1;
        }
        return sums_;
    }

private:
    static bool mayCount(const SheetRow& row) {
        return row.isAnswer() || row.role == SheetRow::Role::OtherForm;
    }
    static bool isSure(Summary kind) { return kind == Summary::Total || kind == Summary::Figure; }

    /// A lone cell under rows that hold more may be a sum with no label.
    bool standsAlone(std::size_t row) const {
        return row >= 3 && row + 1 == rows_.size() && rows_[row].filledCells() == 1 &&
               rows_[row - 1].filledCells() > 1 && rows_[row - 3].isAnswer();
    }
    bool isStudent(std::size_t row) const {
        return rows_[row].isAnswer() && numbers_[row] && kinds_[row] == Summary::None &&
               !standsAlone(row);
    }

    /// Whether the row shows a statistic of the rows from `from` up to `to`: of all their numbers,
    /// or of those that count as picks.
    bool agrees(std::size_t row, std::size_t from, std::size_t to) const {
        task_.check();
        std::array<std::vector<double>, 2> lists;
        for (std::size_t above = from; above < to; ++above) {
            const auto number = numbers_[above];
            if (!number || sums_[above] || rows_[above].role == SheetRow::Role::Heading)
                continue;
            lists[0].push_back(*number);
            if (rows_[above].isAnswer() && *number >= static_cast<double>(usable_.low) &&
                *number <= static_cast<double>(usable_.high))
                lists[1].push_back(*number);
        }
        return std::ranges::any_of(lists, [&](const std::vector<double>& numbers) {
            return showsOneOf(rows_[row].cells[column_], statisticsOf(numbers, kinds_[row]),
                              kinds_[row] == Summary::None);
        });
    }

    void judgeRun(std::size_t start, std::size_t end) {
        const bool closes = end == rows_.size();
        std::vector<std::size_t> run;
        for (std::size_t row = start; row < end; ++row) {
            sums_[row] = kinds_[row] == Summary::Total;
            if (kinds_[row] != Summary::None || (rows_[row].isAnswer() && numbers_[row]))
                run.push_back(row);
        }
        // Among the students, Max is one of them, unless he stands beside a subtotal.
        const auto maySumUp = [&](auto from) {
            return closes ||
                   std::any_of(from, run.end(), [&](auto row) { return isSure(kinds_[row]); });
        };
        if (!maySumUp(run.begin()))
            return;
        constexpr std::ptrdiff_t longestRun = 30;
        auto first = run.end() - std::min(std::ssize(run), longestRun);
        const auto sumsUp = [&](std::size_t row, std::size_t to) {
            return agrees(row, blockStart_, to) ||
                   (closes && blockStart_ > 0 && agrees(row, 0, to));
        };
        const auto fits = [&](std::size_t row) {
            return kinds_[row] == Summary::Total || (closes && kinds_[row] == Summary::Figure) ||
                   sumsUp(row, *first);
        };
        // The first of the run is a student after all if a later row does not fit the rows above
        // him, or if a total below him adds up only with him.
        const auto needsHim = [&](std::size_t row) {
            return isSure(kinds_[row]) ? !sumsUp(row, *first) && sumsUp(row, *first + 1)
                                       : numbers_[row] && !fits(row);
        };
        while (first != run.end() &&
               (!fits(*first) ||
                (!isSure(kinds_[*first]) && std::any_of(first + 1, run.end(), needsHim))))
            ++first;
        if (!maySumUp(first))
            first = run.end();
        for (auto row = first; row != run.end(); ++row)
            sums_[*row] = fits(*row);
        blockStart_ = end;
    }

    const std::vector<SheetRow>& rows_;
    int column_;
    Range usable_;
    const Task& task_;
    std::vector<Summary> kinds_;
    std::vector<std::optional<double>> numbers_;
    std::vector<bool> sums_;
    std::size_t blockStart_ = 0; ///< the first row below the last subtotal
};

} // namespace

std::vector<bool> summaryRows(const Sheet& sheet, int column, Range usable, RowsOf rowsOf,
                              const Task& task) {
    return SummaryFinder(sheet, column, usable, rowsOf, task).find();
}

} // namespace guesswork

#include "picks/picks_rows.h"

#include "base/format.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/sheet_words.h"

#include <algorithm>

namespace guesswork {

void PicksRows::present(PicksReading reading, bool inPlace) {
    if (inPlace && !order_.empty() && reading.tally.verdicts.size() == order_.size() &&
        reading.tally.columns == reading_.tally.columns) {
        reading_ = std::move(reading);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    reading_ = std::move(reading);
    const std::vector<RowVerdict>& verdicts = reading_.tally.verdicts;
    order_.clear();
    for (const bool bad : {true, false}) {
        for (std::size_t row = 0; row < verdicts.size(); ++row) {
            if (isBad(verdicts[row].fate) == bad)
                order_.push_back(row);
        }
    }
    endResetModel();
}

void PicksRows::showNames(bool shown) {
    beginResetModel();
    namesShown_ = shown;
    endResetModel();
}

int PicksRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int PicksRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || order_.empty() ? 0 : verdictColumn() + (namesShown_ ? 2 : 1);
}

QVariant PicksRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    QStringList titles{tr("Row")};
    titles << (reading_.column == asTable ? QStringList{tr("Number"), tr("Weight")}
                                          : QStringList{tr("Pick")});
    return (titles << tr("How it is read") << tr("As written")).value(section);
}

/// Words are an answer, such as "seven", only where the name is known to stand elsewhere.
bool PicksRows::mayHoldName(std::size_t row, int column) const {
    const SheetRow& source = reading_.sheet->rows[row];
    const QString& cell = source.cells[column];
    if (cellOf(*reading_.sheet, reading_.edits, row, column) != cell || !hasLetter(cell) ||
        isNumber(cell))
        return false;
    if (source.isHeading || isSpoken(cell))
        return true;
    if (source.cells.size() == 1)
        return source.label.isEmpty();
    // A comma in a name pushes the rest of its row to the right.
    return source.filledCells() == 1 || isNumber(source.cells.value(column + 1)) ||
           !std::ranges::binary_search(reading_.open->numberColumns, column);
}

QVariant PicksRows::data(const QModelIndex& index, int role) const {
    const std::size_t row = order_[index.row()];
    const Fate fate = reading_.tally.verdicts[row].fate;
    const int section = index.column();
    if (role == Qt::CheckStateRole && section == 0)
        return fate == Fate::Counted || isBad(fate) ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ForegroundRole && fate != Fate::Counted)
        return isBad(fate) ? colors_.red : colors_.muted;
    if (role == Qt::BackgroundRole && isBad(fate))
        return colors_.paleRed;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (section == 0)
        return QString::number(reading_.sheet->rows[row].number);
    if (section == verdictColumn())
        return fateText(fate, reading_.tally.range);
    if (!isCell(section))
        return reading_.sheet->rows[row].text().left(200).simplified();
    const int column = reading_.tally.columns[section - 1];
    if (!namesShown_ && mayHoldName(row, column))
        return role == Qt::EditRole ? QString() : tr("(words)");
    const QString& cell = cellOf(*reading_.sheet, reading_.edits, row, column);
    return role == Qt::EditRole ? cell : excerpt(cell);
}

Qt::ItemFlags PicksRows::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
    flags.setFlag(Qt::ItemIsEditable, isCell(index.column()));
    return flags;
}

bool PicksRows::setData(const QModelIndex& index, const QVariant& value, int role) {
    const std::size_t row = order_[index.row()];
    if (role == Qt::EditRole) {
        if (value != data(index, role))
            emit mended(row, reading_.tally.columns[index.column() - 1],
                        value.toString().trimmed());
        return true;
    }
    const Fate fate = reading_.tally.verdicts[row].fate;
    const int column = reading_.tally.columns.front();
    if (fate == Fate::Heading || fate == Fate::Summary)
        emit mended(row, column, cellOf(*reading_.sheet, reading_.edits, row, column));
    else
        emit skipped(row, value.toInt() == Qt::Unchecked);
    return true;
}

} // namespace guesswork

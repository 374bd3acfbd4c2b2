#include "picks/picks_rows.h"

#include "base/format.h"
#include "picks/sheets/row_remarks.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Whether the reader has kept the row from counting, which a tick overrules.
bool isSetAside(Fate fate) {
    return fate == Fate::Heading || fate == Fate::Speaker || fate == Fate::Hidden ||
           fate == Fate::Summary || fate == Fate::OtherForm;
}

} // namespace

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
    titles << (!reading_.ofWeights()            ? QStringList{tr("Pick")}
               : reading_.tally.names.isEmpty() ? QStringList{tr("Number"), tr("Weight")}
                                                : QStringList{tr("Item"), tr("Weight")});
    return (titles << tr("How it is read") << tr("As written")).value(section);
}

/// Anything but a number may be a name, or rude. What the teacher has typed is neither.
bool PicksRows::isWithheld(std::size_t row, int column) const {
    const QString& cell = cellOf(*reading_.sheet, reading_.edits, row, column);
    return !namesShown_ && !cell.isEmpty() && !isNumber(cell) &&
           cell == reading_.sheet->rows[row].cells[column];
}

QVariant PicksRows::data(const QModelIndex& index, int role) const {
    const std::size_t row = order_[index.row()];
    const Fate fate = reading_.tally.verdicts[row].fate;
    const int section = index.column();
    if (role == Qt::CheckStateRole && section == 0)
        return fate == Fate::Skipped || fate == Fate::Empty || isSetAside(fate) ? Qt::Unchecked
                                                                                : Qt::Checked;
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
    if (isWithheld(row, column))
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
    const bool wasSetAside = fate == Fate::Skipped && !reading_.sheet->rows[row].isAnswer();
    if (isSetAside(fate) || wasSetAside)
        emit mended(row, column, cellOf(*reading_.sheet, reading_.edits, row, column));
    else
        emit skipped(row, value.toInt() == Qt::Unchecked);
    return true;
}

} // namespace guesswork

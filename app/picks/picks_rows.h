#pragma once

#include "picks/picks_reading.h"
#include "widgets/theme.h"

#include <QAbstractTableModel>

namespace guesswork {

/// Every row of a reading, with what became of it. Its columns are the row's number and whether it
/// is used, the one or two cells that are read, the verdict, and on request the whole row.
class PicksRows : public QAbstractTableModel {
    Q_OBJECT

public:
    PicksRows(const Colors& colors, QObject* parent)
        : QAbstractTableModel(parent), colors_(colors) {}

    /// Bad rows come first. With `inPlace`, as after an edit, the rows stay where they are.
    void present(PicksReading reading, bool inPlace);
    void showNames(bool shown);
    const PicksReading& reading() const { return reading_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The rows are by index into Sheet::rows.
    void mended(std::size_t row, int column, const QString& text);
    void skipped(std::size_t row, bool skip);

private:
    int verdictColumn() const { return 1 + static_cast<int>(reading_.tally.columns.size()); }
    bool isCell(int section) const { return section > 0 && section < verdictColumn(); }
    bool isWithheld(std::size_t row, int column) const;

    Colors colors_;
    PicksReading reading_;
    std::vector<std::size_t> order_;
    bool namesShown_ = false;
};

} // namespace guesswork

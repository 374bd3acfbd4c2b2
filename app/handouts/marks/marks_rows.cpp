#include "handouts/marks/marks_rows.h"

#include "widgets/theme.h"

namespace guesswork {
namespace {

/// The name and the total stand before a student's outcomes.
constexpr int firstOutcome = 2;

} // namespace

void MarksRows::present(MarkTable table, By by, Naming naming) {
    beginResetModel();
    table_ = std::move(table);
    by_ = by;
    naming_ = naming;
    endResetModel();
}

int MarksRows::rowCount(const QModelIndex& parent) const {
    const std::size_t rows = by_ == By::Student ? table_.students.size() : table_.questions.size();
    return parent.isValid() ? 0 : static_cast<int>(rows);
}

int MarksRows::columnCount(const QModelIndex& parent) const {
    const auto columns = by_ == By::Student ? firstOutcome + std::ssize(table_.questions)
                                            : questionHeadings().size();
    return parent.isValid() ? 0 : static_cast<int>(columns);
}

QVariant MarksRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return (by_ == By::Student ? studentHeadings(table_) : questionHeadings()).value(section);
}

QVariant MarksRows::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    const int column = index.column();
    const bool byStudent = by_ == By::Student;
    if (role == Qt::DisplayRole)
        return (byStudent ? studentCells(table_, row, naming_)
                          : questionCells(table_, row, language_))
            .value(column);
    if (role == Qt::TextAlignmentRole && column != (byStudent ? 0 : columnCount({}) - 1))
        return static_cast<int>(Qt::AlignCenter);
    if (!byStudent || column < firstOutcome)
        return {};
    const TryOutcome outcome =
        table_.students[row].result.outcomes[static_cast<std::size_t>(column - firstOutcome)];
    if (role == Qt::AccessibleTextRole)
        return outcomeText(outcome);
    if (role == Qt::BackgroundRole && outcome != TryOutcome::Unanswered) {
        // A wash, which suits every theme.
        const Colors colors = colorsOf(Theme::Light);
        QColor wash = outcome == TryOutcome::Right ? colors.blue : colors.red;
        wash.setAlpha(50);
        return wash;
    }
    return {};
}

} // namespace guesswork

#include "games/common/tables/search_table.h"

#include "base/format.h"
#include "games/common/tables/table_panel.h"

#include <QCoreApplication>

#include <cmath>

namespace guesswork {
namespace {

/// In the letters of Cormen, Leiserson, Rivest and Stein, "Introduction to Algorithms", 15.5.
class SearchTable : public IntervalTable {
    Q_DECLARE_TR_FUNCTIONS(SearchTable)

public:
    SearchTable(SearchTreeTable table, const SearchedItems& items)
        : table_(std::move(table)), items_(items), whole_(table_.items()),
          hasGaps_(table_.costWithGaps(whole_) > table_.cost(whole_)) {
        const auto isInHundredths = [this](Range part) {
            const double hundredths = 100 * table_.weight(part);
            return std::abs(hundredths - std::round(hundredths)) < 1e-6;
        };
        for (Value item = whole_.low; item <= whole_.high; ++item)
            if (!isInHundredths({item, item}) || !isInHundredths({item, item - 1}))
                decimals_ = 3;
    }

    TableOrder order() const override { return {whole_, hasGaps_}; }
    Range cellOf(Range span) const override { return items_.among(span); }
    Range spanOf(Range cell) const override { return items_.around(cell); }

    double heat(Range cell) const override {
        return table_.cost(cell) / std::max(1.0, table_.cost(whole_));
    }
    QString figure(Range cell) const override {
        return QString::number(table_.costWithGaps(cell), 'f', 2);
    }
    bool isGiven(Range cell) const override { return cell.empty(); }
    Value bestOf(Range cell) const override { return table_.root(cell); }

    QStringList heads() const override {
        return {QStringLiteral("r"), tr("left"), tr("right"), QStringLiteral("w"), tr("sum")};
    }
    QStringList row(Range cell, Value root) const override {
        const double left = table_.costWithGaps({cell.low, root - 1});
        const double right = table_.costWithGaps({root + 1, cell.high});
        const double weight = table_.weight(cell);
        return {numberText(root), text(left), text(right), text(weight),
                text(left + right + weight)};
    }

    QString formula() const override {
        return tr(
            "e(i, j) is the least of\ne(i, r−1) + e(r+1, j) + w\nover all roots r.\nw is the chance of coming to i … j.");
    }
    QString recurrence(Range cell) const override {
        const QString value = text(table_.costWithGaps(cell));
        if (cell.empty())
            return tr("%1 = %2: the chance of this gap").arg(name(cell), value);
        const Value root = bestOf(cell);
        const auto term = [this](Range side) {
            return order().has(side) ? name(side) : QStringLiteral("0");
        };
        const QStringList figures = row(cell, root);
        return QStringLiteral("%1 = %2 + %3 + w = %4 + %5 + %6 = %7")
            .arg(name(cell), term({cell.low, root - 1}), term({root + 1, cell.high}), figures[1],
                 figures[2], figures[3], value);
    }
    QString sentence(Range cell) const override {
        const QString value = text(table_.costWithGaps(cell));
        if (cell.empty())
            return tr("A gap has no root to choose: %1 is its chance, %2.")
                .arg(name(cell), emphasised(value));
        const QString root = emphasised(numberText(bestOf(cell)));
        if (cell != whole_)
            return tr("For %1, the root %2 adds the least to the mean: %3.")
                .arg(rangeText(cell), root, value);
        const QString ending =
            tr("For the whole, the root %1 gives the least mean: %2.").arg(root, emphasised(value));
        return joined(ending, gapNote());
    }

    /// The book counts arriving at a gap as one more look, and the game's score does not.
    QString gapNote() const {
        return hasGaps_ ? tr("The table counts a gap as one more look; the score, %1, does not.")
                              .arg(text(table_.cost(whole_)))
                        : QString();
    }

private:
    QString text(double value) const { return QString::number(value, 'f', decimals_); }
    static QString name(Range cell) {
        return QStringLiteral("e(%1, %2)").arg(numberText(cell.low), numberText(cell.high));
    }

    SearchTreeTable table_;
    SearchedItems items_;
    Range whole_;
    bool hasGaps_;
    int decimals_ = 2;
};

using SearchTablePtr = std::shared_ptr<const SearchTable>;

SearchTablePtr searchTableOf(const Frame& frame) {
    const auto* table =
        frame.ratings ? std::any_cast<SearchTablePtr>(&frame.ratings->details) : nullptr;
    return table ? *table : nullptr;
}

bool isOffered(const Scene& scene) {
    return scene.play.strategy == "optimal";
}

constexpr TablePanel::Kind searchTableKind{
    PanelId{"means"}, QT_TRANSLATE_NOOP("Phrase", "Table of means"),
    [](const Frame& frame) -> TablePtr { return searchTableOf(frame); },
    [] {
        return SearchTable::tr(
                   "The table of means belongs to the strategy “Best mean”, with 1 to %1 items.")
            .arg(countText(SearchTreeTable::mostItems));
    }};

} // namespace

OwnPanel searchTablePanel() {
    return {
        .id = searchTableKind.id,
        .button = searchTableKind.title,
        .make = [](Classroom& room, const Look& look) -> Panel* {
            return new TablePanel(searchTableKind, room, look);
        },
        .isOffered = isOffered,
        .stacks = true,
        .working = [](const Frame& frame) { return workingOf(frame, searchTableOf(frame)); },
        .key =
            [](const Frame& frame) {
                const SearchTablePtr table = searchTableOf(frame);
                return table
                           ? joined(
                                 SearchTable::tr(
                                     "Each cell is the least that its interval can add to the mean."),
                                 frame.shows(Figure::Exact) ? table->gapNote() : QString())
                           : QString();
            }};
}

void addSearchTable(GuessRatings& ratings, const Frame& frame, const SearchedItems& items,
                    const Task& task) {
    if (!frame.comparing() && isOffered(*frame.scene) &&
        Range{1, SearchTreeTable::mostItems}.contains(items.count))
        ratings.details =
            std::make_shared<const SearchTable>(items.solve(*frame.engine->game, task), items);
}

} // namespace guesswork

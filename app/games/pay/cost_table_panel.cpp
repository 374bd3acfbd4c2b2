#include "games/pay/cost_table_panel.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/common/tables/table_panel.h"
#include "games/pay/pay_game.h"

#include <QCoreApplication>

#include <algorithm>

namespace guesswork {
namespace {

/// Good while the frame's engine is.
class WrittenCosts : public IntervalTable {
    Q_DECLARE_TR_FUNCTIONS(CostTable)

public:
    explicit WrittenCosts(const CostTable& costs) : costs_(costs) {}

    TableOrder order() const override { return {costs_.range(), false}; }
    double heat(Range cell) const override {
        return static_cast<double>(costs_.cost(cell)) /
               static_cast<double>(std::max<Score>(1, costs_.cost(costs_.range())));
    }
    QString figure(Range cell) const override { return QString::number(costs_.cost(cell)); }
    bool isGiven(Range cell) const override { return cell.size() == 1; }
    Value bestOf(Range cell) const override { return costs_.bestGuess(cell); }

    QStringList heads() const override {
        return {QStringLiteral("x"), tr("left"), tr("right"), QStringLiteral("max"),
                QStringLiteral("x + max")};
    }
    QStringList row(Range cell, Value x) const override {
        const Score left = costs_.cost({cell.low, x - 1});
        const Score right = costs_.cost({x + 1, cell.high});
        return {numberText(x), numberText(left), numberText(right),
                numberText(std::max(left, right)), numberText(costs_.costOfGuess(cell, x))};
    }

    QString formula() const override {
        return tr("cost(i, j) is the least of\nx + max(left, right)\nover all guesses x.");
    }
    QString recurrence(Range cell) const override {
        if (isGiven(cell))
            return tr("%1 = 0: one number is guessed at no cost").arg(name(cell));
        const Value x = bestOf(cell);
        const QStringList figures = row(cell, x);
        return QStringLiteral("%1 = %2 + max(%3, %4) = %2 + max(%5, %6) = %7")
            .arg(name(cell), figures[0], name({cell.low, x - 1}), name({x + 1, cell.high}),
                 figures[1], figures[2], figures[4]);
    }
    QString sentence(Range cell) const override {
        if (isGiven(cell))
            return tr("With only %1 left, the guess is right and costs nothing.")
                .arg(emphasised(numberText(cell.low)));
        return tr("For %1, the guess %2 has the cheapest worst case: %3.")
            .arg(rangeText(cell), emphasised(numberText(bestOf(cell))),
                 emphasised(moneyText(costs_.cost(cell))));
    }

private:
    static QString name(Range part) {
        return part.empty() ? QStringLiteral("0") : tr("cost(%1, %2)").arg(part.low).arg(part.high);
    }

    const CostTable& costs_;
};

TablePtr tableOf(const Frame& frame) {
    return costsOf(frame) ? std::make_shared<WrittenCosts>(*costsOf(frame)) : nullptr;
}

constexpr TablePanel::Kind costTableKind{
    PanelId{"table"}, QT_TRANSLATE_NOOP("Phrase", "Cost table"), tableOf, [] {
        return WrittenCosts::tr("The cost table belongs to the paying game, with up to %1 numbers.")
            .arg(countText(CostTable::mostNumbers));
    }};

} // namespace

OwnPanel costTablePanel() {
    return {
        .id = costTableKind.id,
        .button = costTableKind.title,
        .make = [](Classroom& room, const Look& look) -> Panel* {
            return new TablePanel(costTableKind, room, look);
        },
        .isOffered = [](const Scene&) { return true; },
        .stacks = true,
        .working = [](const Frame& frame) { return workingOf(frame, tableOf(frame)); },
        .key =
            [](const Frame& frame) {
                return costsOf(frame)
                           ? WrittenCosts::tr(
                                 "Each cell is the least money that is sure to be enough for that interval.")
                           : QString();
            }};
}

} // namespace guesswork

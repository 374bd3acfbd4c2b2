#include "games/pay/cost_measure.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/pay/pay_game.h"
#include "panels/entropy_plots.h"
#include "widgets/charts/chart_view.h"

namespace guesswork {
namespace {

/// The guess plus the sure cost of the side below it, and of that above.
std::pair<Score, Score> sidesOf(const Frame& frame, Value guess) {
    const Range span = frame.ratings->position->span();
    if (span.size() <= 1)
        return {};
    return {guess + costsOf(frame)->cost({span.low, std::min(guess - 1, span.high)}),
            guess + costsOf(frame)->cost({std::max(guess + 1, span.low), span.high})};
}

Value cheapestOf(const Frame& frame) {
    return std::any_cast<Value>(frame.ratings->details);
}

} // namespace

void findCheapest(GuessRatings& ratings, const Frame& frame, const Task& task) {
    const Value cheapest = costsOf(frame)->bestGuess(ratings.position->span());
    ratings.details = cheapest;
    if (!ratings.find(cheapest))
        ratings.options.insert(
            std::ranges::lower_bound(ratings.options, cheapest, {}, &Option::guess),
            rateGuess(*ratings.position, cheapest, task));
}

Plot CostMeasure::plot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) const {
    const GuessRatings& ratings = *frame.ratings;
    Plot plot = frame.ui().chart.axis(frame, sizeInEm);
    Plot::Bars others{colors.paleBlue};
    Plot::Bars cheapest{colors.blue};
    Plot::Bars chosen{colors.orange};
    Plot::Curve lower{colors.ink, {}, Qt::SolidLine, false, tr("if lower")};
    Plot::Curve higher{colors.muted, {}, Qt::DashLine, false, tr("if higher")};
    Plot::Curve dearer{.color = colors.paleBlue, .filled = true};
    double most = 1;
    for (const Option& option : ratings.options) {
        const auto [ifLower, ifHigher] = sidesOf(frame, option.guess);
        const Score cost = std::max(ifLower, ifHigher);
        const QPointF top(placeOf(frame, option.guess), static_cast<double>(cost));
        most = std::max(most, top.y());
        lower.points << QPointF(top.x(), static_cast<double>(ifLower));
        higher.points << QPointF(top.x(), static_cast<double>(ifHigher));
        dearer.points << top;
        const bool isCheapest = option.guess == cheapestOf(frame);
        const bool isChosen = option.guess == ratings.chosen;
        (isChosen     ? chosen
         : isCheapest ? cheapest
                      : others)
            .bars.push_back(barAt(top.x(), top.y()));
        if (isChosen || isCheapest)
            plot.tags.push_back(
                {top, (isCheapest ? QStringLiteral("★") : QStringLiteral("▼")) + moneyText(cost),
                 isChosen ? colors.orange : colors.blue});
    }
    plot.curves = {lower, higher};
    if (ratings.options.size() > 128) {
        others.bars.clear();
        plot.curves.push_back(dearer);
    }
    plot.bars = {others, cheapest, chosen};
    ChartView::scaleUpTo(plot, most * headroom(sizeInEm), sizeInEm.height() - 2,
                         [](double money, int decimals) {
                             return decimals > 0 ? moneyText(decimalText(money, decimals))
                                                 : moneyText(std::llround(money));
                         });
    return plot;
}

QString CostMeasure::describe(const Frame& frame, Value guess) const {
    const auto [ifLower, ifHigher] = sidesOf(frame, guess);
    return tr("%1: at worst %2 if lower, %3 if higher")
        .arg(numberText(guess), moneyText(ifLower), moneyText(ifHigher));
}

QString CostMeasure::describeBest(const Frame& frame) const {
    if (frame.ratings->position->remaining() == 1)
        return tr("One number is left, and a right guess costs nothing.");
    return tr("★ cheapest at worst: guess %1, with %2")
        .arg(numberText(cheapestOf(frame)),
             moneyText(costsOf(frame)->cost(frame.ratings->position->span())));
}

QString CostMeasure::guarantee(const Frame& frame) const {
    return tr("sure budget %1").arg(moneyText(costsOf(frame)->cost(frame.setup().range)));
}

} // namespace guesswork

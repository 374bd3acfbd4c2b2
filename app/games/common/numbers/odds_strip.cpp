#include "games/common/numbers/odds_strip.h"

#include "base/format.h"
#include "model/scene_edits.h"
#include "number/facts.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

struct Column {
    Range numbers;
    double before; ///< the chance of each number in it
    double now;
};

std::vector<Column> columnsOf(const Game& game, Range window, Count most, Range before, Range now) {
    const Count step = (window.size() + most - 1) / most;
    std::vector<Column> columns;
    for (Value low = window.low; low <= window.high;) {
        Value high = std::min(window.high, low + step - 1);
        for (const Value cut : {before.low - 1, before.high, now.low - 1, now.high})
            high = cut >= low ? std::min(high, cut) : high;
        const Range numbers{low, high};
        const auto each = [&](Range given) {
            return given.contains(low)
                       ? chanceWithin(game, numbers, given) / static_cast<double>(numbers.size())
                       : 0;
        };
        columns.push_back({numbers, each(before), each(now)});
        low = high + 1;
    }
    return columns;
}

} // namespace

void paintOdds(const Canvas& canvas, const QRectF& strip, const NumberScale& scale,
               const BoardInput& input) {
    const Colors& colors = canvas.colors;
    const Line& line = input.line();
    const Range now = line.position()->span();
    const Range before = line.lastAnswered() ? line.lastAnswered()->before->span() : now;
    const auto columns = columnsOf(*input.frame.engine->game, scale.numbers(),
                                   std::max(1, qRound(strip.width() / 3)), before, now);
    double peak = 0;
    for (const Column& column : columns)
        peak = std::max({peak, column.before, column.now});
    if (peak == 0) {
        canvas.text(strip,
                    QCoreApplication::translate("Board", "The odds gave these numbers no chance."),
                    {TextSize::label, colors.muted}, Qt::AlignHCenter);
        return;
    }

    // While odds are drawn, the top of the strip is full weight, so a bar stays under the pointer.
    const Odds& odds = input.frame.setup().odds;
    double top = peak;
    const bool isDrawn = odds.kind == OddsKind::Weights &&
                         input.frame.scene->play.weightSource == WeightSource::Drawn;
    if (isDrawn && now == input.frame.setup().range)
        top *= std::max(1.0, fullWeight / *std::ranges::max_element(odds.weights));
    // Wide bars each have their chance, in place of a scale.
    const Type type{TextSize::label, colors.ink, QFont::Medium};
    const bool labelled = !isDrawn && strip.height() > 3 * canvas.em &&
                          strip.width() / static_cast<double>(scale.numbers().size()) >
                              canvas.width(shortPercentText(0.888, 1), type) + 2;
    if (labelled)
        top /= 1 - 1.3 * canvas.em / strip.height();

    const auto bar = [&](const Column& column, double chance, const QColor& color) {
        const double left = scale.edge(column.numbers.low);
        const double width = scale.edge(column.numbers.high + 1) - left;
        const double gap = width > 5 ? std::min(width * 0.08, 4.0) + 0.4 : -0.3;
        const double height = strip.height() * chance / top;
        if (height > 0.2)
            canvas.painter.fillRect(
                QRectF(left + gap, strip.bottom() - height, width - 2 * gap, height), color);
    };
    const QColor grown = blend(colors.paleBlue, colors.blue, 0.35);
    for (const Column& column : columns) {
        if (!now.contains(column.numbers.low)) {
            bar(column, column.before,
                blend(colors.blue, blend(colors.paleGrey, colors.grey, 0.45), input.motion));
            continue;
        }
        const bool lit = input.hover.value && column.numbers.contains(*input.hover.value);
        bar(column, std::lerp(column.before, column.now, input.motion), lit ? colors.ink : grown);
        bar(column, column.before, lit ? colors.ink : colors.blue);
        if (labelled && column.now > 0)
            canvas.label({scale.middle(column.numbers.low),
                          strip.bottom() - strip.height() * column.now / top - 0.6 * canvas.em},
                         shortPercentText(column.now, 1), type);
    }
    if (!labelled && top >= 0.001 && std::ssize(columns) == scale.numbers().size())
        canvas.label({strip.left() - Spacing::tight * canvas.em, strip.top() + 0.5 * canvas.em},
                     shortPercentText(top, 1), {TextSize::caption, colors.muted}, Qt::AlignRight);
}

} // namespace guesswork

#include "games/list/list_axis.h"

#include "base/format.h"
#include "list/facts.h"
#include "model/scene_edits.h"
#include "widgets/crowd.h"
#include "widgets/ticks.h"

#include <algorithm>
#include <map>

namespace guesswork {

void paintListOdds(const Canvas& canvas, const QRectF& strip, const NumberScale& scale,
                   const BoardInput& input) {
    const Scene& scene = *input.frame.scene;
    const Range left = input.line().position()->span();
    const Range shown = secretsAround(scale.numbers());
    // Where cells are too thin to tell apart, a bar is the mean of several items and gaps.
    const Count run = scale.numbers().size() / std::max(1, qRound(strip.width() / 6));
    const Count step = std::max<Count>(1, 2 * run);
    const double cell = strip.width() / static_cast<double>(scale.numbers().size());
    std::vector<std::pair<Range, double>> bars;
    double top = 0;
    for (Value low = std::max(left.low, shown.low); low <= std::min(left.high, shown.high);
         low += step) {
        const Range part{low, std::min({low + step - 1, left.high, shown.high})};
        bars.emplace_back(part, listChanceWithin(*input.frame.engine->game, part, left) /
                                    static_cast<double>(part.size()));
        top = std::max(top, bars.back().second);
    }
    if (top == 0)
        return;
    // While odds are drawn, the top of the strip is full weight, so a bar stays under the pointer.
    if (const Odds& odds = scene.play.setup.odds; odds.kind == OddsKind::Weights &&
                                                  scene.play.weightSource == WeightSource::Drawn &&
                                                  input.line().beat == 0)
        top *= std::max(1.0, fullWeight / std::max(1.0, std::ranges::max(odds.weights)));
    for (const auto& [part, chance] : bars) {
        const double x = scale.edge(part.low / 2);
        const double height = strip.height() * chance / top;
        const bool isGap = step == 1 && gapOfSecret(part.low);
        const QRectF bar(step > 1 ? x : x + cell * (isGap ? -0.1 : 0.18), strip.bottom() - height,
                         step > 1 ? scale.edge(part.high / 2 + 1) - x + 0.5
                                  : cell * (isGap ? 0.2 : 0.64),
                         height);
        if (height > 0.2)
            canvas.painter.fillRect(bar, isGap ? canvas.colors.grey : canvas.colors.blue);
    }
    if (step == 1 && top >= 0.001)
        canvas.label({strip.left() - Spacing::gap * canvas.em, strip.top() + 0.5 * canvas.em},
                     percentText(std::round(top * 100) / 100),
                     {TextSize::caption, canvas.colors.muted}, Qt::AlignRight);
}

void paintIndices(const Canvas& canvas, const QRectF& strip, const NumberScale& scale, Range left,
                  std::optional<Count> mid) {
    const Type markType{TextSize::label, canvas.colors.orange, QFont::Bold};
    const Type tickType{TextSize::tick, canvas.colors.muted};
    const double indexLine = strip.top() + 0.27 * strip.height();
    const double markLine = strip.top() + 0.77 * strip.height();
    const Range indices = scale.numbers();
    std::multimap<Count, QString> marks{{left.low, "low"}};
    if (mid)
        marks.emplace(*mid, "mid");
    marks.emplace(left.high, "high");

    // Marks that would touch are written as one.
    std::vector<std::pair<double, QString>> labels;
    Crowd crowd(strip);
    for (const auto& [index, name] : marks) {
        const double x = scale.middle(index);
        const auto placeOf = [&](double at, const QString& text) {
            return keptWithin(canvas.place({at, markLine}, text + u' ', markType), strip);
        };
        if (!labels.empty() &&
            placeOf(labels.back().first, labels.back().second).right() > placeOf(x, name).left())
            labels.back() = {(labels.back().first + x) / 2, labels.back().second + ", " + name};
        else
            labels.emplace_back(x, name);
        crowd.label(canvas, {x, indexLine}, numberText(index),
                    {TextSize::tick, canvas.colors.ink, QFont::Bold});
    }
    for (const auto& [x, text] : labels)
        canvas.label(keptWithin(canvas.place({x, markLine}, text, markType), strip).center(), text,
                     markType);
    const double widest = canvas.width(numberText(indices.high), tickType) + 0.7 * canvas.em;
    for (const Value tick :
         roundTicks(indices, std::min(strip.width() / widest, indices.size() > 40 ? 10.0 : 40.0)))
        crowd.label(canvas, {scale.middle(tick), indexLine}, numberText(tick), tickType);
}

} // namespace guesswork

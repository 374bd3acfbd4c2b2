#include "games/code/propagation_view.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/code/pegs.h"
#include "model/frame.h"

#include <algorithm>
#include <bit>

namespace guesswork {
namespace {

using Kind = PropagationStep::Kind;
using Domains = std::vector<unsigned>;

/// Null before the search begins.
const PropagationStep* stepAt(const Propagation& propagation, Count shown) {
    return shown < 2 ? nullptr : &propagation.steps[shown - 2];
}

Domains domainsAt(const Setup& setup, const Propagation& propagation, Count shown) {
    if (shown <= 0)
        return Domains(setup.pegs, (1U << setup.colors) - 1);
    return shown == 1 ? propagation.pegColors : stepAt(propagation, shown)->pegColors;
}

/// What this step has struck out, per peg.
Domains struckAt(const Setup& setup, const Propagation& propagation, Count shown) {
    Domains struck = domainsAt(setup, propagation, shown - 1);
    const Domains now = domainsAt(setup, propagation, shown);
    const PropagationStep* step = stepAt(propagation, shown);
    for (int peg = 0; peg < setup.pegs; ++peg)
        struck[peg] =
            step && step->peg == peg && step->kind != Kind::Backtrack ? 0 : struck[peg] & ~now[peg];
    if (step && step->kind == Kind::Backtrack)
        struck[step->peg] |= 1U << step->color;
    return struck;
}

QString stepText(const Setup& setup, const Propagation& propagation, Count shown) {
    if (shown == 0)
        return Text::tr("Before any answer is used, each peg can hold every symbol.");
    int struck = 0;
    for (const unsigned colors : struckAt(setup, propagation, shown))
        struck += std::popcount(colors);
    const PropagationStep* step = stepAt(propagation, shown);
    if (!step)
        return struck == 0 ? Text::tr("The answers so far strike out nothing by themselves.")
                           : Text::tr("The answers so far strike out %1 choice(s).", "", struck)
                                 .arg(emphasised(countText(struck)));
    const auto about = [&](const QString& sentence) {
        return sentence.arg(emphasised(shownSymbol(setup, step->color)), countText(step->peg + 1));
    };
    if (step->kind == Kind::DeadEnd)
        return about(Text::tr("Try %1 on peg %2: a dead end, since no code could then fit."));
    if (step->kind == Kind::Backtrack)
        return about(Text::tr("Backtrack: take %1 off peg %2, and strike it out there."));
    return joined(about(Text::tr("Try %1 on peg %2.")),
                  struck == 0 ? QString()
                              : Text::tr("That strikes out %1 choice(s) elsewhere.", "", struck)
                                    .arg(countText(struck)));
}

class PropagationPainter {
public:
    PropagationPainter(const Canvas& canvas, const Frame& frame, const Propagation& propagation)
        : canvas_(canvas), colors_(canvas.colors), frame_(frame), setup_(frame.setup()),
          propagation_(propagation), shown_(frame.stepsWorking() ? frame.workingShown() : 1) {}

    void paint(const QRectF& body) const {
        const double gap = Spacing::gap * canvas_.em;
        const bool stacked = body.height() > 0.9 * body.width();
        QRectF trail = body;
        if (stacked)
            trail.setTop(body.center().y());
        else
            trail.setLeft(body.right() -
                          std::min(0.36 * body.width(), (1.5 * setup_.pegs + 6) * canvas_.em));
        paintDomains(stacked ? body.adjusted(0, 0, 0, -trail.height() - gap)
                             : body.adjusted(0, 0, -trail.width() - gap, 0));
        // The trail ends in the guess, so it waits for that unless it is asked for.
        if (frame_.stepsWorking() || frame_.ratings->chosen)
            paintTrail(trail, frame_.workingShown() - 1);
    }

private:
    /// The colours on the pegs once so many of the search's steps are done. One that is being taken
    /// off still counts.
    std::vector<int> placedAfter(Count steps) const {
        std::vector<int> placed;
        for (const PropagationStep& step :
             std::span(propagation_.steps).first(std::max<Count>(steps, 0))) {
            placed.resize(step.peg);
            placed.push_back(step.color);
        }
        return placed;
    }

    std::vector<int> framed() const {
        std::vector<int> colors = placedAfter(shown_ - 1);
        if (const auto chosen = frame_.ratings->chosen; chosen && !frame_.stepsWorking())
            for (int peg = 0; peg < setup_.pegs; ++peg)
                colors.push_back(colorAt(setup_, *chosen, peg));
        return colors;
    }

    void paintDomains(const QRectF& room) const {
        const double em = canvas_.em;
        const Domains domains = domainsAt(setup_, propagation_, shown_);
        const Domains struck =
            frame_.stepsWorking() ? struckAt(setup_, propagation_, shown_) : Domains(setup_.pegs);
        const std::vector<int> placed = framed();
        const PropagationStep* step = stepAt(propagation_, shown_);
        const double gutter =
            canvas_.width(Text::tr("peg %1").arg(8), {TextSize::tick}) + Spacing::gap * em;
        const double down = std::min(room.height() / setup_.pegs, 4.5 * em);
        const double across = std::min((room.width() - gutter) / setup_.colors, 1.6 * down);
        const double diameter = 0.86 * std::min(down, across);
        for (int peg = 0; peg < setup_.pegs; ++peg) {
            const double y = room.top() + (peg + 0.5) * down;
            const bool fails = step && step->peg == peg && step->kind != Kind::Place;
            canvas_.label({room.left(), y}, Text::tr("peg %1").arg(peg + 1),
                          {std::min(TextSize::tick, 0.8 * down / em), colors_.muted},
                          Qt::AlignLeft);
            for (int color = 0; color < setup_.colors; ++color) {
                const QPointF centre(room.left() + gutter + (color + 0.5) * across, y);
                const bool isPlaced = peg < std::ssize(placed) && placed[peg] == color;
                const bool isStruck = (struck[peg] >> color & 1U) != 0;
                if (isPlaced)
                    canvas_.box({centre - QPointF(across, down) / 2, QSizeF(across, down)},
                                fails ? colors_.paleRed : colors_.paleOrange, em / 3,
                                fails ? colors_.red : colors_.orange, 1.5);
                if (isPlaced || isStruck || (domains[peg] >> color & 1U) != 0)
                    paintPeg(canvas_, centre, (isStruck ? 0.7 : 1) * diameter, setup_, color);
                else
                    canvas_.label(centre, QStringLiteral("×"),
                                  {0.6 * diameter / em, colors_.muted});
                if (isStruck)
                    canvas_.line(centre + QPointF(-0.4, 0.4) * diameter,
                                 centre + QPointF(0.4, -0.4) * diameter, colors_.red,
                                 diameter / 11);
            }
        }
    }

    /// The latest of the first so many steps, one to a row.
    void paintTrail(const QRectF& room, Count steps) const {
        const double words =
            canvas_.width(Text::tr("dead end"), {TextSize::tick, {}, QFont::DemiBold}) +
            Spacing::beside * canvas_.em;
        const double pitch =
            std::clamp((room.width() - words) / setup_.pegs, 0.5 * canvas_.em, 1.6 * canvas_.em);
        const double down = std::max(1.05 * pitch, canvas_.em);
        const Count first = std::max<Count>(0, steps - static_cast<Count>(room.height() / down));
        for (Count index = first; index < steps; ++index) {
            const Kind kind = propagation_.steps[index].kind;
            std::vector<int> placed = placedAfter(index + 1);
            if (kind == Kind::Backtrack)
                placed.pop_back();
            const double y = room.top() + (static_cast<double>(index - first) + 0.5) * down;
            for (int peg = 0; peg < setup_.pegs; ++peg) {
                const QPointF centre(room.left() + (peg + 0.5) * pitch, y);
                if (peg < std::ssize(placed))
                    paintPeg(canvas_, centre, 0.9 * pitch, setup_, placed[peg]);
                else
                    canvas_.label(centre, QStringLiteral("·"), {TextSize::body, colors_.muted});
            }
            if (kind != Kind::Place)
                canvas_.label({room.left() + setup_.pegs * pitch + Spacing::beside * canvas_.em, y},
                              kind == Kind::DeadEnd ? Text::tr("dead end") : Text::tr("back"),
                              {TextSize::tick, colors_.red, QFont::DemiBold}, Qt::AlignLeft);
        }
    }

    const Canvas& canvas_;
    const Colors& colors_;
    const Frame& frame_;
    const Setup& setup_;
    const Propagation& propagation_;
    Count shown_;
};

} // namespace

Working workingOf(const Scene& scene, const Propagation& propagation) {
    if (!propagation.lowestCode)
        return {};
    const Count steps = std::ssize(propagation.steps) + 1;
    return {steps, [&, steps, code = *propagation.lowestCode](Count shown) {
                QString step = stepText(scene.play.setup, propagation, shown);
                if (shown < steps)
                    return step;
                const QString found = emphasised(guessText(scene, code));
                const Count more = propagation.tries + propagation.backtracks - (steps - 1);
                return joined(step, more == 0
                                        ? Text::tr("%1 fits every answer.").arg(found)
                                        : Text::tr("The search finds %1 after %2 more step(s).", "",
                                                   pluralOf(more))
                                              .arg(found, countText(more)));
            }};
}

void paintPropagation(const Canvas& canvas, const QRectF& body, const Frame& frame,
                      const Propagation& propagation) {
    PropagationPainter(canvas, frame, propagation).paint(body);
}

} // namespace guesswork

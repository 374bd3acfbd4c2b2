#include "live/views/piles.h"

#include "base/format.h"
#include "widgets/crowd.h"

namespace guesswork::live {

void paintPiles(const Canvas& canvas, const std::vector<Pile>& piles, QSizeF dotSize, double top) {
    const double diameter = dotSize.width();
    struct Stack {
        double start;
        QPointF foot = {}; ///< that of its largest pile
        Count largest = 0;
        std::vector<QColor> dots = {};
    };
    std::vector<Stack> stacks;
    for (const Pile& pile : piles) {
        if (stacks.empty() || pile.foot.x() - stacks.back().start > 0.6 * diameter)
            stacks.push_back({pile.foot.x()});
        if (pile.count > stacks.back().largest) {
            stacks.back().largest = pile.count;
            stacks.back().foot = pile.foot;
        }
        stacks.back().dots.insert(stacks.back().dots.end(), static_cast<std::size_t>(pile.count),
                                  pile.color);
    }
    double pitch = dotSize.height();
    for (const Stack& stack : stacks) {
        const double room = std::max(diameter, stack.foot.y() - top - 1.3 * canvas.em);
        const auto dots = static_cast<double>(stack.dots.size());
        pitch =
            std::min(pitch, room / dots >= diameter ? room / dots : (room - diameter) / (dots - 1));
    }
    const auto heightOf = [&](std::size_t dots) {
        return std::max(diameter, pitch) + pitch * (static_cast<double>(dots) - 1);
    };
    Crowd crowd(canvas.painter.window());
    for (const Stack& stack : stacks) {
        const double left = stack.foot.x() - diameter / 2;
        // Dots that would hide each other's rims become one column.
        const bool dense = pitch < diameter / 3;
        for (std::size_t dot = 0, end = 1; dot < stack.dots.size(); dot = end++) {
            while (dense && end < stack.dots.size() && stack.dots[end] == stack.dots[dot])
                ++end;
            canvas.box({left, stack.foot.y() - heightOf(end), diameter, heightOf(end - dot)},
                       stack.dots[dot], diameter / 2, canvas.colors.card);
        }
        const double height = heightOf(stack.dots.size());
        crowd.reserve({left + 0.3 * diameter, stack.foot.y() - height + 2, 0.4 * diameter, height});
    }
    std::ranges::stable_sort(stacks, std::greater{},
                             [](const Stack& stack) { return stack.dots.size(); });
    for (const Stack& stack : stacks)
        if (stack.dots.size() > 1)
            crowd.label(canvas,
                        stack.foot - QPointF(0, heightOf(stack.dots.size()) + 0.7 * canvas.em),
                        countText(std::ssize(stack.dots)),
                        {TextSize::body, canvas.colors.ink, QFont::DemiBold});
}

void PiledChart::presentPiled(PiledPlot piled, const QRectF& place, double em) {
    piles_ = std::move(piled.piles);
    present(std::move(piled.plot), place, em);
}

void PiledChart::drawForeground(QPainter* painter, const QRectF& exposed) {
    ChartView::drawForeground(painter, exposed);
    std::vector<Pile> placed = piles_;
    for (Pile& pile : placed)
        pile.foot = pointOf(pile.foot);
    const Canvas canvas(*painter, dress_, chartLayout().em);
    paintPiles(canvas, placed, QSizeF(0.75, 0.75) * canvas.em, 0);
}

} // namespace guesswork::live

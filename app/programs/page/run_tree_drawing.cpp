#include "programs/page/run_tree_drawing.h"

#include "base/format.h"
#include "programs/page/program_panel.h"

#include <algorithm>

namespace guesswork {
namespace {

constexpr double nodeSize = 2.2;
constexpr double leafHeight = 1.7;
constexpr double leastPitch = 2.35;

Type typeOf(const QColor& color = {}) {
    return {TextSize::body, color, QFont::DemiBold};
}

QString signOf(const RunNode& leaf) {
    return verdictSign(leaf.verdict) + (leaf.folded ? QStringLiteral("…") : QString());
}

QString textOf(const RunNode& node) {
    return node.look ? numberText(*node.look) : signOf(node) + u' ' + rangeText(node.targets);
}

} // namespace

RunTreeDrawing::RunTreeDrawing(const Canvas& canvas, const QRectF& room,
                               std::span<const CaseResult> cases, Value shown) {
    // Smaller type comes before leaves without their targets, and those before folding.
    constexpr double leastScale = 0.8;
    const auto levels = static_cast<std::size_t>(
        std::clamp(room.height() / (leastPitch * leastScale * canvas.em), 2.0, 13.0));
    double width = 0;
    const auto fits = [&](std::size_t depth, std::size_t pathDepth) {
        const RunNode top = buildRunTree(cases, {shown, depth, pathDepth});
        return std::ranges::any_of(
            std::array{Targets::Beside, Targets::Under, Targets::LeftOut}, [&](Targets targets) {
                return leastScale * (width = arrange(canvas, top, targets)) <= room.width();
            });
    };
    std::size_t depth = levels - 1;
    std::size_t pathDepth = depth;
    while (!fits(depth, pathDepth) && pathDepth > 0)
        --(depth > 0 ? depth : pathDepth);
    if (shapes_.empty() || leastScale * width > room.width()) {
        shapes_.clear();
        return;
    }

    const auto rows = static_cast<double>(std::ranges::max(shapes_, {}, &Shape::depth).depth + 1);
    scale_ =
        std::min({room.width() / width, room.height() / (rows * leastPitch * canvas.em), 1.15});
    const double em = scale_ * canvas.em;
    const double stretch = std::min(room.width() / width, 2.2 * scale_);
    const double pitch =
        std::min((room.height() - nodeSize * em) / std::max(1.0, rows - 1), 4.6 * em);
    for (Shape& shape : shapes_) {
        const QPointF centre(room.center().x() + (shape.rect.center().x() - width / 2) * stretch,
                             room.top() + nodeSize * em / 2 +
                                 static_cast<double>(shape.depth) * pitch);
        shape.rect.setSize(shape.rect.size() * scale_);
        shape.rect.moveCenter(centre);
    }
}

double RunTreeDrawing::arrange(const Canvas& canvas, const RunNode& top, Targets targets) {
    shapes_.clear();
    double right = 0;
    for (const RunNode& node : top.children)
        add(canvas, node, {}, targets, right);
    return right;
}

void RunTreeDrawing::add(const Canvas& canvas, const RunNode& node,
                         std::optional<std::size_t> parent, Targets targets, double& right) {
    QStringList lines{textOf(node)};
    if (!node.look && targets == Targets::Under)
        lines = {signOf(node), rangeText(node.targets)};
    else if (!node.look && targets == Targets::LeftOut && !node.shown && !node.folded)
        lines = {signOf(node)};
    const double height = (node.look || lines.size() > 1 ? nodeSize : leafHeight) * canvas.em;
    QSizeF size(node.look ? height : 0, height);
    for (const QString& line : lines)
        size.setWidth(std::max(size.width(), canvas.width(line, typeOf()) +
                                                 (lines.size() > 1 ? 0.35 : 0.7) * canvas.em));
    const double half = (size.width() + Spacing::hair * canvas.em) / 2;
    const std::size_t index = shapes_.size();
    shapes_.push_back({{node.look, node.targets, node.verdict, node.folded, node.shown, {}},
                       parent ? shapes_[*parent].depth + 1 : 0,
                       parent,
                       lines,
                       {{}, size}});

    // A lone child stands to the side that its targets are on.
    const double start = right;
    const bool lone = node.children.size() == 1;
    const bool toTheRight = lone && node.children.front().targets.low >= node.look;
    right += toTheRight ? half : 0;
    std::vector<double> below;
    for (const RunNode& child : node.children) {
        const std::size_t at = shapes_.size();
        add(canvas, child, index, targets, right);
        below.push_back(shapes_[at].rect.center().x());
    }
    right = std::max(right + (lone && !toTheRight ? half : 0), start + 2 * half);
    const double aside = lone ? (toTheRight ? -2 : 2) * half : 0;
    const double wanted = below.empty() ? start : (below.front() + below.back()) / 2 + aside;
    const double x = std::max(start + half, std::min(wanted, right - half));
    shapes_[index].rect.moveCenter({x, 0});
}

void RunTreeDrawing::paint(const Canvas& unscaled, std::size_t looks, bool ended) const {
    const Canvas canvas = unscaled.scaled(scale_);
    const Colors& colors = canvas.colors;
    const auto isTaken = [&](const Shape& shape) {
        return shape.node.shown &&
               (ended || (shape.depth < looks && (shape.node.look || shape.node.folded)));
    };
    const auto last = std::find_if(shapes_.rbegin(), shapes_.rend(), isTaken);
    const Shape* now = last == shapes_.rend() ? nullptr : &*last;
    for (const Shape& shape : shapes_) {
        if (shape.parent)
            canvas.line(shapes_[*shape.parent].rect.center(),
                        {shape.rect.center().x(),
                         shape.node.look ? shape.rect.center().y() : shape.rect.top()},
                        &shape == now    ? colors.orange
                        : isTaken(shape) ? colors.blue
                                         : colors.grey,
                        isTaken(shape) ? canvas.em / 5 : canvas.em / 12);
    }
    for (const Shape& shape : shapes_) {
        const RunNode& node = shape.node;
        const QColor strong = &shape == now ? colors.orange : colors.blue;
        QColor ink = node.verdict == Verdict::Correct || node.look
                         ? colors.ink
                         : verdictInk(colors, node.verdict);
        if (isTaken(shape)) {
            canvas.box(shape.rect, strong, (node.look ? nodeSize : Spacing::corner) * canvas.em);
            ink = colors.onStrong;
        } else if (node.look) {
            canvas.box(shape.rect, colors.card, nodeSize * canvas.em, colors.blue, canvas.em / 9);
        } else {
            canvas.box(shape.rect, verdictFill(colors, node.verdict), Spacing::corner * canvas.em);
        }
        QPointF middle =
            shape.rect.center() - QPointF(0, shape.lines.size() > 1 ? canvas.em / 2 : 0);
        for (const QString& line : shape.lines) {
            canvas.label(middle, line, typeOf(ink));
            middle.ry() += canvas.em;
        }
    }
}

std::optional<Value> RunTreeDrawing::targetAt(QPointF point) const {
    for (const Shape& shape : shapes_) {
        const RunNode& node = shape.node;
        if (shape.rect.contains(point))
            return node.look && node.targets.contains(*node.look) ? *node.look : node.targets.low;
    }
    return {};
}

QStringList RunTreeDrawing::leaves() const {
    QStringList texts;
    for (const Shape& shape : shapes_) {
        if (!shape.node.look)
            texts << textOf(shape.node);
    }
    return texts;
}

} // namespace guesswork

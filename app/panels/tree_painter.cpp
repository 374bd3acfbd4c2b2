#include "panels/tree_painter.h"

#include "panels/tree_captions.h"
#include "shared/referee.h"
#include "widgets/crowd.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

using Kind = TreeNode::Kind;
using Role = TreeNode::Role;

class TreePainter {
public:
    TreePainter(const Canvas& canvas, const QRectF& room, const TreeCamera& camera,
                const TreeStyle& style)
        : canvas_(canvas.scaled(camera.em / canvas.em)), colors_(canvas.colors), em_(camera.em),
          room_(room), camera_(camera), style_(style), nodes_(style.picture.nodes),
          ui_(style.frame.ui()) {}

    NodePlaces paint() {
        const auto rows = static_cast<int>(style_.picture.rows.size());
        const auto rowAt = [&](double y) {
            return static_cast<int>(
                std::clamp((y - camera_.origin.y()) / camera_.pitch, 0.0, 1.0 * rows));
        };
        // Nothing is drawn below a pixel, so a chain of any length costs what the panel is high.
        const int stride = std::max(1, static_cast<int>(1.5 / camera_.pitch));
        std::vector<int> inView;
        for (int row = rowAt(room_.top()); row < std::min(rows, rowAt(room_.bottom()) + 2);
             row += stride)
            inView.insert(inView.end(), style_.picture.rows[row].begin(),
                          style_.picture.rows[row].end());
        if (stride > 1)
            inView.push_back(style_.picture.now);

        // The path lies over the other edges, with which it may share a rail.
        std::stable_partition(inView.begin(), inView.end(),
                              [this](int node) { return !isTaken(nodes_[node]); });
        NodePlaces places;
        std::vector<DrawnNode> drawn;
        for (const int index : inView) {
            const TreeNode& node = nodes_[index];
            places[node.key] = camera_.centreOf(node);
            drawn.push_back({&node, boundsOf(node), edgeTo(node), thicknessOf(node),
                             room_.adjusted(-2, -2, 2, 2).contains(boundsOf(node)),
                             isDearest(node)});
            paintEdge(drawn.back());
        }
        for (const DrawnNode& each : drawn)
            if (each.isInView)
                paintNode(*each.node, each.node - nodes_.data() == style_.cursor);
        if (em_ >= 8)
            paintTreeCaptions(canvas_, room_, drawn, style_);
        return places;
    }

private:
    QPointF placeOf(const TreeNode& node) const {
        const QPointF target = camera_.centreOf(node);
        if (style_.motion >= 1 || !style_.movingFrom)
            return target;
        // A new node comes out of its nearest ancestor that was there before.
        const TreeNode* source = &node;
        for (int tries = 0; tries < 8; ++tries) {
            if (const auto old = style_.movingFrom->find(source->key);
                old != style_.movingFrom->end())
                return old->second + (target - old->second) * style_.motion;
            if (source->parent < 0)
                break;
            source = &nodes_[source->parent];
        }
        return target;
    }
    QRectF boundsOf(const TreeNode& node) const {
        return camera_.boundsOf(node).translated(placeOf(node) - camera_.centreOf(node));
    }
    Role roleOf(const TreeNode& node) const { return style_.plain ? Role::Possible : node.role; }
    bool isDearest(const TreeNode& node) const {
        return marksWorst_ && style_.frame.treeFigures->worstPath.contains(node.key);
    }
    bool isTaken(const TreeNode& node) const {
        return roleOf(node) == Role::Taken || roleOf(node) == Role::Now;
    }

    double thicknessOf(const TreeNode& node) const {
        const double plain = std::max(1.0, 0.07 * em_);
        if (hasOdds(style_.frame.setup()))
            return std::max((isTaken(node) ? 2 : 1) * plain, 0.9 * em_ * node.chance);
        return isTaken(node) ? std::max(plain, 0.24 * em_) : plain;
    }

    /// Whether the line to a node runs behind another, in its own row or its parent's.
    bool passesBehind(const TreeNode& node, const QLineF& line) const {
        const auto isInTheWay = [&](int index) {
            return index != node.parent && &nodes_[index] != &node &&
                   cutTo(boundsOf(nodes_[index]) - QMarginsF(1, 1, 1, 1) * (em_ / 8), line);
        };
        return em_ >= 8 && (std::ranges::any_of(style_.picture.rows[node.depth], isInTheWay) ||
                            std::ranges::any_of(style_.picture.rows[node.depth - 1], isInTheWay));
    }

    QPolygonF edgeTo(const TreeNode& node) const {
        if (node.parent < 0)
            return {};
        const QPointF from = placeOf(nodes_[node.parent]);
        const double under = boundsOf(nodes_[node.parent]).bottom();
        QPointF to = placeOf(node);
        if (ui_.tree.hasRails()) {
            to.ry() += (answerMiddle - 0.55) * em_;
            // On whole pixels, or the edges that share it would blur it.
            const double rail = std::floor((under + to.y()) / 2) + 0.5;
            return QList<QPointF>{{from.x(), under}, {from.x(), rail}, {to.x(), rail}, to};
        }
        to.ry() += node.isFolded() ? triangleTop * em_ : 0;
        if (passesBehind(node, {from, to}))
            return QList<QPointF>{{from.x(), under}, {to.x(), boundsOf(node).top()}};
        return QList<QPointF>{from, to};
    }

    void paintEdge(DrawnNode& drawn) const {
        const bool taken = isTaken(*drawn.node);
        const bool dear = drawn.isDearest;
        const double core = dear ? std::clamp(drawn.thickness, 0.15 * em_, taken ? em_ : 0.3 * em_)
                                 : drawn.thickness;
        drawn.thickness += dear ? 0.6 * em_ : 0;
        for (qsizetype corner = 1; corner < drawn.edge.size(); ++corner) {
            QLineF piece(drawn.edge[corner - 1], drawn.edge[corner]);
            if (corner + 1 < drawn.edge.size() && piece.length() > 0)
                piece.setLength(piece.length() + core / 2); // fills the corner
            const auto line = cutTo(room_, piece);
            if (!line)
                continue;
            if (dear)
                canvas_.line(line->p1(), line->p2(), colors_.paleRed, drawn.thickness);
            canvas_.line(line->p1(), line->p2(),
                         taken ? colors_.blue : (dear ? colors_.red : colors_.grey), core,
                         (dear || drawn.node->unreached) && !taken ? Qt::DashLine : Qt::SolidLine);
        }
    }

    void paintDashed(const QRectF& triangle, const QColor& edge) const {
        const QPointF apex(triangle.center().x(), triangle.top());
        for (const QLineF& side :
             {QLineF(apex, triangle.bottomLeft()), QLineF(apex, triangle.bottomRight()),
              QLineF(triangle.bottomLeft(), triangle.bottomRight())})
            canvas_.line(side.p1(), side.p2(), edge, em_ / 10, Qt::DashLine);
    }

    void paintNode(const TreeNode& node, bool hasCursor) const {
        const QRectF bounds = boundsOf(node);
        const Role role = roleOf(node);
        const auto hover = style_.hover;
        const bool holdsHover =
            hover.value &&
            (node.isFolded()
                 ? node.span.contains(ui_.notation.secretNamed(*hover.value).value_or(*hover.value))
                 : ui_.tree.hoverOf(node).value == hover.value);
        const bool lit = holdsHover || (hover.span && *hover.span == node.span);
        const bool out = role == Role::RuledOut;
        if (hasCursor)
            canvas_.box(bounds.adjusted(-em_ / 4, -em_ / 4, em_ / 4, em_ / 4), {}, em_ / 3,
                        colors_.ink, 2);
        Type type{0.98, colors_.ink, QFont::DemiBold};
        QPointF centre = bounds.center();
        if (node.isFolded()) {
            const QColor edge = lit ? colors_.ink : (out ? colors_.grey : colors_.blue);
            if (node.weightless)
                paintDashed(bounds, edge);
            else
                canvas_.triangle(bounds, out ? colors_.paleGrey : colors_.paleBlue, edge);
            type = {treeCaptionSize(canvas_), out ? colors_.muted : colors_.ink,
                    lit ? QFont::Bold : QFont::Medium};
            centre.setY(bounds.bottom() - 0.47 * em_);
        } else {
            // The current node is only outlined until its guess is made.
            const bool made = style_.frame.line().openGuess() || style_.frame.line().hasEnded();
            const bool solid = role == Role::Taken || (role == Role::Now && made);
            const QColor hue =
                role == Role::Now ? colors_.orange : (out ? colors_.grey : colors_.blue);
            const bool square = node.kind == Kind::Found || node.kind == Kind::Missing;
            if (lit)
                canvas_.box(bounds.adjusted(-em_ / 5, -em_ / 5, em_ / 5, em_ / 5), colors_.ink,
                            square ? em_ / 2 : 2 * em_);
            paintNodeShape(canvas_, bounds, square, solid ? hue : colors_.card, hue,
                           role == Role::Now ? 0.2 : 0.1, node.weightless);
            type.color = solid ? colors_.onStrong : (out ? colors_.muted : colors_.ink);
        }
        if (em_ >= 6)
            canvas_.label(centre, node.label, type);
    }

    Canvas canvas_;
    const Colors& colors_;
    double em_;
    QRectF room_;
    const TreeCamera& camera_;
    const TreeStyle& style_;
    const std::vector<TreeNode>& nodes_;
    const GameUi& ui_;
    /// The worst path is that of the strategy's own tree.
    bool marksWorst_ = !style_.plain && style_.frame.shows(Figure::Exact) &&
                       style_.frame.treeFigures && style_.frame.line().followsStrategy();
};

} // namespace

void paintNodeShape(const Canvas& canvas, const QRectF& bounds, bool square, const QColor& fill,
                    const QColor& edge, double thickness, bool dashed) {
    const double radius = std::min(square ? canvas.em / 4 : canvas.em, bounds.height() / 2);
    if (!dashed) {
        canvas.box(bounds, fill, radius, edge, thickness * canvas.em);
        return;
    }
    // A gap keeps the dashes apart from a fill of their own colour.
    const QMarginsF gap = QMarginsF(1, 1, 1, 1) * 0.17 * canvas.em;
    canvas.box(bounds, canvas.colors.card, radius);
    canvas.box(bounds - gap, fill, radius);
    QPen pen(edge, thickness * canvas.em, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({0.25 / thickness, 0.22 / thickness});
    canvas.painter.setPen(pen);
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRoundedRect(bounds, radius, radius);
}

NodePlaces paintTree(const Canvas& canvas, const QRectF& room, const TreeCamera& camera,
                     const TreeStyle& style) {
    return TreePainter(canvas, room, camera, style).paint();
}

} // namespace guesswork

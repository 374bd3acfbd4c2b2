#include "panels/tree_painter.h"

#include "base/format.h"
#include "shared/referee.h"
#include "widgets/crowd.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

using Kind = TreeNode::Kind;
using Role = TreeNode::Role;

/// Cuts a line to a rectangle (Liang and Barsky).
std::optional<QLineF> cutTo(const QRectF& room, const QLineF& line) {
    double enter = 0;
    double leave = 1;
    const std::pair<double, double> sides[] = {{-line.dx(), line.x1() - room.left()},
                                               {line.dx(), room.right() - line.x1()},
                                               {-line.dy(), line.y1() - room.top()},
                                               {line.dy(), room.bottom() - line.y1()}};
    for (const auto& [toward, distance] : sides) {
        if (toward < 0)
            enter = std::max(enter, distance / toward);
        else if (toward > 0)
            leave = std::min(leave, distance / toward);
        else if (distance < 0)
            return std::nullopt;
    }
    return enter < leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave)))
                         : std::nullopt;
}

class TreePainter {
public:
    TreePainter(const Canvas& canvas, const QRectF& room, const TreeCamera& camera,
                const TreeStyle& style)
        : canvas_(canvas.scaled(camera.em / canvas.em)), colors_(canvas.colors), em_(camera.em),
          room_(room), camera_(camera), style_(style), nodes_(style.picture.nodes),
          ui_(style.frame.ui()), crowd_(room) {}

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

        for (const int index : inView)
            if (nodes_[index].parent >= 0)
                paintEdge(nodes_[index]);
        NodePlaces places;
        std::erase_if(inView, [&](int index) {
            places[nodes_[index].key] = camera_.centreOf(nodes_[index]);
            return !room_.adjusted(-2, -2, 2, 2).contains(boundsOf(nodes_[index]));
        });
        for (const int index : inView)
            paintNode(nodes_[index], index == style_.cursor);
        if (em_ >= 8)
            for (const int index : inView)
                paintCaptions(nodes_[index]);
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
    bool showsWeight() const { return hasOdds(style_.frame.setup()); }

    void paintEdge(const TreeNode& node) const {
        const QPointF end = placeOf(node) + QPointF(0, node.isFolded() ? triangleTop * em_ : 0);
        const auto line = cutTo(room_, {placeOf(nodes_[node.parent]), end});
        if (!line)
            return;
        const bool taken = roleOf(node) == Role::Taken || roleOf(node) == Role::Now;
        double thickness = std::max(1.0, em_ * (taken ? 0.24 : 0.07));
        if (showsWeight())
            thickness = std::max(taken ? 2.0 : 1.0, 0.9 * em_ * node.chance);
        if (isDearest(node))
            canvas_.line(line->p1(), line->p2(), colors_.paleRed, thickness + 0.6 * em_);
        canvas_.line(line->p1(), line->p2(),
                     taken ? colors_.blue : (isDearest(node) ? colors_.red : colors_.grey),
                     isDearest(node) ? std::clamp(thickness, 0.15 * em_, taken ? em_ : 0.3 * em_)
                                     : thickness,
                     (isDearest(node) || node.unreached) && !taken ? Qt::DashLine : Qt::SolidLine);
    }

    void paintDashed(const QRectF& triangle, const QColor& edge) const {
        const QPointF apex(triangle.center().x(), triangle.top());
        for (const QLineF& side :
             {QLineF(apex, triangle.bottomLeft()), QLineF(apex, triangle.bottomRight()),
              QLineF(triangle.bottomLeft(), triangle.bottomRight())})
            canvas_.line(side.p1(), side.p2(), edge, em_ / 10, Qt::DashLine);
    }

    void paintNode(const TreeNode& node, bool hasCursor) {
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
        crowd_.reserve(bounds.adjusted(em_ / 4, 0, -em_ / 4, 0));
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
            type = {TextSize::caption, out ? colors_.muted : colors_.ink,
                    lit ? QFont::Bold : QFont::Medium};
            centre.setY(bounds.bottom() - 0.52 * em_);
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

    void paintCaptions(const TreeNode& node) {
        const QRectF bounds = boundsOf(node);
        const Type type{TextSize::caption, isDearest(node) ? colors_.red : colors_.muted,
                        isDearest(node) ? QFont::Bold : QFont::Normal};
        const auto put = [&](QPointF anchor, const QString& text, Qt::Alignment align) {
            if (text.isEmpty())
                return false;
            const QRectF place = canvas_.place(anchor, text, type, align);
            if (!room_.adjusted(0, -em_, 0, 3).contains(place) || !crowd_.claim(place))
                return false;
            canvas_.painter.fillRect(place.toRect(), colors_.card);
            canvas_.label(place.center(), text, type);
            return true;
        };
        const QPointF below(bounds.center().x(), bounds.bottom() + 0.55 * em_);
        const NodeCaptions captions = ui_.tree.captions(node, *style_.frame.scene);
        put({below.x(), bounds.top() - 0.5 * em_}, captions.above, Qt::AlignHCenter);
        put(below, captions.below, Qt::AlignHCenter);
        if (!node.children.empty() || !put(below, captions.aside, Qt::AlignHCenter))
            put({bounds.right() + 0.25 * em_, bounds.center().y()}, captions.aside, Qt::AlignLeft);
        if (node.parent < 0)
            return;
        const QPointF parent = placeOf(nodes_[node.parent]);
        const QPointF middle =
            (parent + QPointF(bounds.center().x(), bounds.top() + 0.6 * em_)) / 2;
        if (node.kind == Kind::Missing) {
            // There is no room to name them all.
            if (roleOf(node) == Role::Now || style_.hover.span == node.span)
                put(below, node.caption, Qt::AlignHCenter);
            return;
        }
        if (showsWeight() && node.chance >= 0.005)
            put(middle, shortPercentText(node.chance, 0), Qt::AlignHCenter);
        else
            put(middle, captions.edge, Qt::AlignHCenter);
    }

    Canvas canvas_;
    const Colors& colors_;
    double em_;
    QRectF room_;
    const TreeCamera& camera_;
    const TreeStyle& style_;
    const std::vector<TreeNode>& nodes_;
    const GameUi& ui_;
    Crowd crowd_;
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

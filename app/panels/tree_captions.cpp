#include "panels/tree_captions.h"

#include "base/format.h"
#include "shared/referee.h"
#include "widgets/crowd.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

class CaptionPainter {
public:
    CaptionPainter(const Canvas& canvas, const QRectF& room, const TreeStyle& style)
        : canvas_(canvas), em_(canvas.em), room_(room), style_(style), scene_(*style.frame.scene),
          form_(style.frame.ui().tree), crowd_(room.adjusted(-em_ / 2, 0, 0, 0)) {}

    void paint(const std::vector<DrawnNode>& nodes) {
        for (const DrawnNode& drawn : nodes) {
            reserve(drawn);
            if (drawn.isInView)
                shown_.emplace_back(&drawn, form_.captions(*drawn.node, scene_));
        }
        for (const auto& [drawn, captions] : shown_) {
            paintAbove(*drawn, captions.above);
            paintAside(*drawn, captions.aside);
        }
        paintAlongEdges();
        for (const auto& [drawn, captions] : shown_)
            paintBelow(*drawn, captions.below);
    }

private:
    Type typeOf(const DrawnNode& drawn) const {
        return {treeCaptionSize(canvas_),
                drawn.isDearest ? canvas_.colors.red : canvas_.colors.muted,
                drawn.isDearest ? QFont::Bold : QFont::Normal};
    }

    void reserve(const DrawnNode& drawn) {
        for (qsizetype corner = 1; corner < drawn.edge.size(); ++corner)
            crowd_.reserve({drawn.edge[corner - 1], drawn.edge[corner]}, drawn.thickness);
        if (!drawn.isInView)
            return;
        const QRectF& bounds = drawn.bounds;
        if (!drawn.node->isFolded()) {
            crowd_.reserve(bounds.adjusted(em_ / 5, 0, -em_ / 5, 0));
            return;
        }
        const QPointF apex(bounds.center().x(), bounds.top());
        crowd_.reserve({apex, bounds.bottomLeft()}, em_ / 5);
        crowd_.reserve({apex, bounds.bottomRight()}, em_ / 5);
        crowd_.reserve({bounds.bottomLeft(), bounds.bottomRight()}, 1);
    }

    bool claim(const QRectF& place) {
        return place.top() >= room_.top() && place.bottom() <= room_.bottom() + 3 &&
               crowd_.claim(place);
    }

    bool put(const DrawnNode& drawn, QPointF anchor, const QString& text, Qt::Alignment align) {
        const QRectF place = canvas_.place(anchor, text, typeOf(drawn), align);
        if (text.isEmpty() || !claim(place))
            return false;
        canvas_.painter.fillRect(place.toRect(), canvas_.colors.card); // over the row's guide line
        canvas_.label(place.center(), text, typeOf(drawn));
        return true;
    }

    void paintAbove(const DrawnNode& drawn, const QString& answer) {
        if (answer.isEmpty() || drawn.edge.isEmpty() || drawn.edge.back().y() < room_.top())
            return;
        const QPointF middle = drawn.edge.back() + QPointF(0, 0.55 * em_);
        QRectF place(0, 0, form_.answerWidth(scene_) * em_, 0.9 * em_);
        place.moveCenter(middle);
        if (place.isEmpty() || drawn.node->kind == TreeNode::Kind::Others ||
            !form_.paintAnswer(canvas_, place, *drawn.node, scene_))
            place = canvas_.label(middle, answer, typeOf(drawn));
        crowd_.reserve(place);
    }

    /// On the outer side of the edge if it can be, and as near to its middle.
    std::optional<QRectF> claimBesideEdge(const DrawnNode& drawn, const QString& text) {
        const QLineF edge(drawn.edge.front(), drawn.edge.back());
        if (edge.dy() < 1)
            return {};
        QRectF place = canvas_.place({}, text, typeOf(drawn));
        const double slope = std::abs(edge.dx()) / edge.dy();
        const double reach = (place.width() + drawn.thickness) / 2 +
                             slope * (place.height() + drawn.thickness) / 2 + 0.1 * em_;
        const double outward = edge.dx() < 0 ? -1 : 1;
        for (const double side : {outward, -outward})
            for (const double along : {0.5, 0.56, 0.44, 0.63, 0.37, 0.3}) {
                place.moveCenter(edge.pointAt(along) + QPointF(side * reach, 0));
                if (claim(place))
                    return place;
            }
        return {};
    }

    /// Answers have their chances with them only if all have the room.
    void paintAlongEdges() {
        struct Label {
            const DrawnNode* drawn;
            QString text;
            std::optional<QRectF> place;
            bool isAnswer;
        };
        const auto placeAll = [&](bool withChances) {
            std::vector<Label> labels;
            for (const auto& [drawn, captions] : shown_) {
                if (drawn->edge.size() != 2 || drawn->node->kind == TreeNode::Kind::Missing ||
                    !room_.contains(drawn->edge.front()))
                    continue;
                QString text = captions.edge;
                if (withChances && drawn->node->chance >= 0.005)
                    text = (text + u' ' + shortPercentText(drawn->node->chance, 0)).trimmed();
                if (!text.isEmpty())
                    labels.push_back(
                        {drawn, text, claimBesideEdge(*drawn, text), !captions.edge.isEmpty()});
            }
            return labels;
        };
        const auto isMissing = [](const Label& label) { return label.isAnswer && !label.place; };
        const Crowd before = crowd_;
        std::vector<Label> labels = placeAll(hasOdds(scene_.play.setup));
        if (std::ranges::any_of(labels, isMissing)) {
            crowd_ = before;
            labels = placeAll(false);
        }
        for (const Label& label : labels) {
            if (label.place)
                canvas_.label(label.place->center(), label.text, typeOf(*label.drawn));
            else if (label.isAnswer)
                canvas_.leaveOut(label.text);
        }
    }

    bool putBelow(const DrawnNode& drawn, const QString& text) {
        return put(drawn, {drawn.bounds.center().x(), drawn.bounds.bottom() + 0.6 * em_}, text,
                   Qt::AlignHCenter);
    }

    void paintBelow(const DrawnNode& drawn, const QString& caption) {
        const TreeNode& node = *drawn.node;
        putBelow(drawn, caption);
        // There is no room to name them all.
        if (node.kind == TreeNode::Kind::Missing &&
            ((node.role == TreeNode::Role::Now && !style_.plain) || style_.hover.span == node.span))
            putBelow(drawn, node.caption);
    }

    void paintAside(const DrawnNode& drawn, const QString& caption) {
        if (caption.isEmpty() || (drawn.node->children.empty() && putBelow(drawn, caption)))
            return;
        const double reach = drawn.bounds.width() / 2 + em_ / 5;
        for (const double rise : {0.0, 0.45, -0.45, 0.8, -0.8, 1.15})
            for (const double side : {1, -1})
                if (put(drawn, drawn.bounds.center() + QPointF(side * reach, -rise * em_), caption,
                        side > 0 ? Qt::AlignLeft : Qt::AlignRight))
                    return;
        if (!putBelow(drawn, caption))
            canvas_.leaveOut(caption);
    }

    const Canvas& canvas_;
    double em_;
    QRectF room_;
    const TreeStyle& style_;
    const Scene& scene_;
    const TreeForm& form_;
    Crowd crowd_;
    std::vector<std::pair<const DrawnNode*, NodeCaptions>> shown_;
};

} // namespace

double treeCaptionSize(const Canvas& canvas) {
    return std::clamp(canvas.leastSize(), TextSize::caption, TextSize::least / leastTreeScale);
}

void paintTreeCaptions(const Canvas& canvas, const QRectF& room,
                       const std::vector<DrawnNode>& nodes, const TreeStyle& style) {
    CaptionPainter(canvas, room, style).paint(nodes);
}

} // namespace guesswork

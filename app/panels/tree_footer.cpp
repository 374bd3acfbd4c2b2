#include "panels/tree_footer.h"

#include "base/text.h"
#include "panels/tree_rows.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Writes the words at the footer's right end, and takes from it their room and that of a sample,
/// which it returns.
QRectF takeKey(const Canvas& canvas, QRectF& footer, const QString& words, const QColor& color,
               double sampleWidth) {
    const double y = footer.center().y();
    const double right = canvas
                             .label({footer.right(), y}, words,
                                    {TextSize::tick, color, QFont::Medium}, Qt::AlignRight)
                             .left() -
                         Spacing::tight * canvas.em;
    const QRectF sample(right - sampleWidth * canvas.em, y - 0.45 * canvas.em,
                        sampleWidth * canvas.em, 0.9 * canvas.em);
    footer.setRight(sample.left() - Spacing::gap * canvas.em);
    return sample;
}

} // namespace

void paintTreeFooter(const Canvas& canvas, QRectF footer, const Frame& frame) {
    const Colors& colors = canvas.colors;
    const std::vector<TreeNode>& nodes = frame.tree->nodes;
    if (!meanAsSum(frame, 1).isEmpty())
        canvas.line(footer.topLeft(), footer.topRight(), colors.border);
    if (const QString path = frame.ui().tree.worstPathName();
        !path.isEmpty() && frame.line().followsStrategy() && frame.shows(Figure::Exact)) {
        const QRectF key = takeKey(canvas, footer, path, colors.red, 1.6);
        canvas.line({key.left(), key.center().y()}, {key.right(), key.center().y()}, colors.red,
                    0.15 * canvas.em, Qt::DashLine);
    }
    if (std::ranges::any_of(nodes, &TreeNode::weightless))
        paintNodeShape(canvas,
                       takeKey(canvas, footer,
                               frame.isPlain() ? Text::tr("never the secret")
                                               : Text::tr("weight 0, so not in “worst”"),
                               colors.ink, 1.4),
                       false, colors.card, colors.blue, 0.1, true);
    if (std::ranges::count(nodes, TreeNode::Kind::Missing, &TreeNode::kind) > 0)
        paintNodeShape(canvas, takeKey(canvas, footer, Text::tr("not found"), colors.ink, 0.9),
                       true, colors.card, colors.blue, 0.1, false);

    const Type type{TextSize::label, colors.muted};
    for (std::size_t terms = 12; terms > 0; --terms)
        if (const QString sum = meanAsSum(frame, terms);
            canvas.width(sum, {terms > 2 ? type.size : canvas.leastSize()}) <= footer.width()) {
            canvas.text(footer, sum, type);
            return;
        }
}

} // namespace guesswork

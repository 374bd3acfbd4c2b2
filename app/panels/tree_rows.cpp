#include "panels/tree_rows.h"

#include "base/format.h"
#include "game/scores.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

const std::vector<Outcome>* depthsOf(const Frame& frame) {
    if (!frame.line().followsStrategy() || !frame.shows(Figure::Exact) || frame.isPlain())
        return nullptr;
    if (needsTreeFigures(*frame.engine))
        return frame.treeFigures && frame.treeFigures->summary ? &frame.treeFigures->summary->depths
                                                               : nullptr;
    const Analysis* analysis = figuresOfTree(frame);
    return analysis && analysis->distribution && frame.figures->bucket == 1
               ? &*analysis->distribution
               : nullptr;
}

/// A last row of nothing but ends that cost no guess is no turn.
std::size_t turnRows(const TreePicture& picture) {
    const auto isMissing = [&](int node) {
        return picture.nodes[node].kind == TreeNode::Kind::Missing;
    };
    return picture.rows.size() - (std::ranges::all_of(picture.rows.back(), isMissing) ? 1 : 0);
}

bool countsSecrets(const Frame& frame) {
    return !hasOdds(frame.setup()) && liesAgreed(frame.setup()) == 0;
}

QString amountText(const Frame& frame, double chance) {
    if (!countsSecrets(frame))
        return chance < 0.0005 ? QStringLiteral("<0.1%") : shortPercentText(chance, 1);
    return shortCountText(
        std::llround(chance * static_cast<double>(frame.engine->game->secretCount())));
}

} // namespace

const Analysis* figuresOfTree(const Frame& frame) {
    // Other guesses make a tree that is not the strategy's, and whose figures nobody has.
    if (!frame.line().followsStrategy() || !frame.shows(Figure::Exact))
        return nullptr;
    if (frame.engine->strategy().isFixed())
        return frame.figures ? &frame.figures->analyses.front() : nullptr;
    return frame.treeFigures && frame.treeFigures->summary ? &frame.treeFigures->summary->analysis
                                                           : nullptr;
}

void paintTreeRows(const Canvas& canvas, const QRectF& body, const QRectF& room,
                   const TreeCamera& camera, const Frame& frame) {
    const std::vector<Outcome>* depths = depthsOf(frame);

    const Count firstTurn = static_cast<Count>(frame.tree->skipped) + frame.ui().tree.turnsAtTop();
    const double rows = std::max(
        static_cast<double>(turnRows(*frame.tree)),
        depths && !depths->empty() ? static_cast<double>(depths->back().score + 1 - firstTurn) : 0);
    const Type type{TextSize::tick, canvas.colors.muted};
    const auto stride = static_cast<Count>(std::ceil(1.3 * canvas.em / camera.pitch));
    const double top = (room.top() + canvas.em / 2 - camera.origin.y()) / camera.pitch;
    for (auto row = static_cast<Count>(std::ceil(std::max(0.0, top)));
         static_cast<double>(row) < rows; row += stride) {
        const double y = camera.origin.y() + static_cast<double>(row) * camera.pitch;
        if (y > room.bottom() - canvas.em / 2)
            break;
        canvas.line({room.left(), y}, {room.right(), y}, canvas.colors.paleGrey);
        canvas.label({body.left(), y}, countText(row + firstTurn), type, Qt::AlignLeft);
        if (!depths)
            continue;
        const auto ending = std::ranges::lower_bound(*depths, row + firstTurn, {}, &Outcome::score);
        if (ending != depths->end() && ending->score == row + firstTurn)
            canvas.text({room.right(), y - canvas.em, body.right() - room.right(), 2 * canvas.em},
                        (countsSecrets(frame) ? QStringLiteral("×") : QString()) +
                            amountText(frame, ending->probability),
                        {TextSize::tick, canvas.colors.ink, QFont::Medium}, Qt::AlignRight);
    }
}

QString meanAsSum(const Frame& frame, std::size_t mostTerms) {
    const std::vector<Outcome>* depths = depthsOf(frame);
    if (!depths || depths->empty())
        return {};
    QStringList terms;
    double mean = 0;
    // The terms that are written out are the run with the most weight.
    auto first = static_cast<std::size_t>(
        std::ranges::max_element(*depths, {}, &Outcome::probability) - depths->begin());
    std::size_t end = first + 1;
    while (end - first < std::min(mostTerms, depths->size())) {
        if (end == depths->size() ||
            (first > 0 && (*depths)[first - 1].probability >= (*depths)[end].probability))
            --first;
        else
            ++end;
    }
    for (std::size_t index = 0; index < depths->size(); ++index) {
        const Outcome& depth = (*depths)[index];
        mean += static_cast<double>(depth.score) * depth.probability;
        if (index >= first && index < end)
            terms << countText(depth.score) + u'×' + amountText(frame, depth.probability);
        else if (index + 1 == first || index == end)
            terms << QStringLiteral("…");
    }
    QString sum = terms.join(QStringLiteral(" + "));
    if (countsSecrets(frame))
        sum =
            QStringLiteral("(%1) / %2").arg(sum, shortCountText(frame.engine->game->secretCount()));
    return frame.ui().scoring.meanAsSum(sum, meanText(mean));
}

} // namespace guesswork

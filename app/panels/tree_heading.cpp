#include "panels/tree_heading.h"

#include "base/text.h"
#include "game/scores.h"
#include "panels/tree_rows.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

/// The tree's average and worst score, each beside the best where it is built by hand.
QStringList scoresOf(const Frame& frame) {
    const Scene& scene = *frame.scene;
    const Analysis* own = figuresOfTree(frame);
    // How well it can be done is what a question about such a tree asks.
    const Analysis* best = !awaitsReveal(scene) && frame.figures && frame.figures->best
                               ? &*frame.figures->best
                               : nullptr;
    const auto beside = [&](const QString& figure, const QString& theirs) {
        const auto yardstick = frame.ui().maths.yardstick(scene);
        if (theirs.isEmpty() || !yardstick)
            return figure;
        return frame.isPlain() ? Text::tr("%1 (to match: %2)").arg(figure, theirs)
                               : Text::tr("%1 (“%2”: %3)")
                                     .arg(figure, strategyTitle(scene, *yardstick), theirs);
    };
    QStringList parts;
    if (own && own->mean)
        parts << beside(Text::tr("average %1").arg(meanText(scene, *own->mean)),
                        best && best->mean ? meanText(scene, *best->mean) : QString());
    if (own && own->worst)
        parts << beside((frame.isPlain() ? Text::tr("at most %1") : Text::tr("worst %1"))
                            .arg(scoreText(scene, *own->worst)),
                        best && best->worst ? scoreText(scene, *best->worst) : QString());
    return parts;
}

} // namespace

QString treeHeading(const Frame& frame) {
    QStringList parts;
    if (frame.figures && frame.shows(Figure::Exact) && !frame.isPlain())
        parts << frame.ui().maths.besideYardstick(frame);
    if (!frame.engine->strategy().isFixed())
        parts << (frame.isPlain()
                      ? Text::tr("one of many possible trees")
                      : Text::tr("the one tree that seed %1 draws").arg(frame.line().key.seed));
    if (frame.tree && frame.shows(Figure::Left) &&
        std::ranges::any_of(frame.tree->nodes, &TreeNode::sampled))
        parts << Text::tr("counts from a sample");
    parts << scoresOf(frame);
    if (frame.figures && hasOdds(frame.setup()))
        parts << oddsBitsText(frame);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace guesswork

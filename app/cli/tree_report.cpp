#include "base/format.h"
#include "base/text.h"
#include "cli/reports.h"
#include "command/report_parts.h"
#include "model/data_export.h"
#include "model/tree_listing.h"

namespace guesswork {
namespace {

/// Written without recursion: a chain can be 100,000 deep.
QByteArray treeJson(const Scene& scene, const std::vector<ListedNode>& nodes) {
    QByteArray text;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const ListedNode& node = nodes[index];
        OrderedJson json;
        if (node.answer)
            json.add("answer", answerName(scene, *node.answer));
        else
            json = headingJson(scene)
                       .add("strategy", QString::fromStdString(scene.play.strategy))
                       .add("seed", QString::number(scene.play.seed));
        json.add(node.isSecret ? "secret" : "guess",
                 valueJson(scene, node.isSecret ? Use::Secret : Use::Guess, node.value))
            .add("remaining", numberOrNull(node.remaining))
            .put("children", "[");
        const Count nextDepth = index + 1 < nodes.size() ? nodes[index + 1].depth : 1;
        const Count closed = node.depth - nextDepth + 1;
        text += '{' + json.members().join(", ") + QByteArray("]}").repeated(closed) +
                (closed > 0 && nextDepth > 1 ? ",\n" : "\n");
    }
    return text;
}

QString nodeText(const Scene& scene, const Labels& labels, const ListedNode& node) {
    const QString text = node.isSecret ? Text::tr("it is %1").arg(secretText(scene, node.value))
                                       : labels.guessInTree.arg(guessText(scene, node.value));
    return node.answer ? answerText(scene, *node.answer) + QStringLiteral(" → ") + text : text;
}

QString treeText(const Scene& scene, const std::vector<ListedNode>& nodes) {
    // Deeper levels are numbered instead, or the text would grow with the square of a chain.
    constexpr Count mostIndented = 30;
    const Labels labels = scene.play.game->words.labels(scene);
    QString text;
    for (const ListedNode& node : nodes) {
        text += QString(2 * (std::min(node.depth, mostIndented) - 1), u' ');
        if (node.depth >= mostIndented)
            text += QStringLiteral("[%1] ").arg(node.depth);
        text += nodeText(scene, labels, node) + u'\n';
    }
    return text;
}

} // namespace

QByteArray treeReport(const CommandInput& input) {
    const Scene& scene = input.scene;
    const auto depth = input.call.whole("depth", {1, mostGames});
    validate(scene);
    const GamePtr game = makeGame(scene.play.setup, input.task);
    const StrategyPtr strategy = makeStrategy(game, scene.play.strategy, input.task);
    std::vector<ListedNode> nodes;
    try {
        if (input.call.has("dot")) {
            QByteArray dot = treeDot(scene, *game, *strategy, depth, input.task);
            if (!strategy->isFixed())
                tellDrawnSeed(input);
            return dot;
        }
        nodes = listTree(scene, *game, *strategy, depth, input.task);
    } catch (const Failure& tooBig) {
        Call::refuse("depth", tooBig.message());
    }
    if (input.call.has("json"))
        return treeJson(scene, nodes);
    QString text = headingText(scene, scene.play.strategy);
    if (!strategy->isFixed())
        text +=
            Text::tr("This is the one tree that the seed %1 draws.").arg(scene.play.seed) + u'\n';
    return QString(text + u'\n' + treeText(scene, nodes)).toUtf8();
}

} // namespace guesswork

#include "model/data_export.h"

#include "base/format.h"
#include "model/tree_listing.h"

#include <algorithm>
#include <set>

namespace guesswork {

QByteArray csvCell(QString text) {
    // A spreadsheet would run such a cell as a formula.
    const QString start = text.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start))
        text.prepend(u'\'');
    const auto needsQuotes = [](QChar symbol) {
        return QStringView(u",;\"\t\r\n").contains(symbol);
    };
    if (std::ranges::any_of(text, needsQuotes))
        text = u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text.toUtf8();
}

namespace {

QByteArray dotLabel(const QString& text) {
    return "label=\"" + text.toUtf8().replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace

QByteArray histogramCsv(const Results& results, const QStringList& names) {
    QByteArray csv = "score";
    for (const QString& name : names)
        csv += ',' + csvCell(name);
    csv += '\n';
    std::set<Score> scores;
    for (const Tally& tally : results.tallies) {
        for (const auto& [score, count] : tally.histogram)
            scores.insert(score);
    }
    for (const Score score : scores) {
        csv += QByteArray::number(qint64{score});
        for (const Tally& tally : results.tallies) {
            const auto entry = tally.histogram.find(score);
            csv += ',' +
                   QByteArray::number(qint64{entry == tally.histogram.end() ? 0 : entry->second});
        }
        csv += '\n';
    }
    return csv;
}

QByteArray treeDot(const Scene& scene, const Game& game, const Strategy& strategy,
                   std::optional<Count> depth, const Task& task) {
    QByteArray dot = "digraph tree {\n  ordering=out;\n";
    QByteArrayList path;
    qint64 listed = 0;
    for (const ListedNode& node : listTree(scene, game, strategy, depth, task)) {
        const QByteArray name = 'n' + QByteArray::number(listed++);
        dot += "  " + name + " [" +
               dotLabel((node.isSecret ? secretText : guessText)(scene, node.value, {})) +
               (node.isSecret ? ", shape=box];\n" : "];\n");
        path.resize(node.depth - 1);
        if (node.answer)
            dot += "  " + path.back() + " -> " + name + " [" +
                   dotLabel(answerText(scene, *node.answer)) + "];\n";
        path << name;
    }
    return dot + "}\n";
}

} // namespace guesswork

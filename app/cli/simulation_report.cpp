#include "base/format.h"
#include "base/text.h"
#include "cli/reports.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "game/scores.h"
#include "model/data_export.h"
#include "model/played.h"
#include "shared/limits.h"

#include <algorithm>

namespace guesswork {
namespace {

Batch batchOf(const CommandInput& input) {
    Batch batch{.seed = input.scene.play.seed};
    batch.games = input.call.whole("games", {1, mostGames}).value_or(batch.games);
    batch.secrets = input.call.choice("secrets", secretOrderNames).value_or(batch.secrets);
    batch.threads =
        static_cast<int>(input.call.whole("threads", {1, mostThreads}).value_or(batch.threads));
    return batch;
}

struct Run : Results {
    std::vector<bool> exact; ///< as isExactRun(), for each strategy

    std::optional<double> margin(std::size_t index) const {
        return exact[index] ? std::nullopt : tallies[index].margin();
    }
};

Run playAll(const CommandInput& input, const Batch& batch, const std::vector<std::string>& names) {
    for (const std::string& name : names)
        validate(input.scene.play.setup, name);
    const GamePtr game = makeGame(input.scene.play.setup, input.task);
    std::vector<StrategyPtr> strategies;
    strategies.reserve(names.size());
    for (const std::string& name : names)
        strategies.push_back(makeStrategy(game, name, input.task));
    Run run{Simulator(game, strategies).run(batch, input.task), {}};
    for (const StrategyPtr& strategy : strategies)
        run.exact.push_back(isExactRun(*game, *strategy, batch.secrets, batch.games));
    return run;
}

QByteArray resultsCsv(const CommandInput& input, const Results& results,
                      const std::vector<std::string>& names) {
    QStringList columns;
    for (const std::string& name : names)
        columns << QString::fromStdString(name);
    tellDrawnSeed(input);
    return histogramCsv(results, columns);
}

OrderedJson batchJson(const Scene& scene, const Batch& batch) {
    return headingJson(scene)
        .add("seed", QString::number(batch.seed))
        .add("secrets", nameOf(secretOrderNames, batch.secrets))
        .add("games", qint64{batch.games});
}

Score worstSeen(const Tally& tally) {
    return tally.histogram.rbegin()->first;
}

void addFigures(OrderedJson& json, const Scene& scene, const std::string& strategy, const Run& run,
                std::size_t index) {
    const Tally& tally = run.tallies[index];
    json.add("strategy", QString::fromStdString(strategy))
        .add("mean", tally.mean())
        .add("margin", numberOrNull(run.margin(index)))
        .add("exact", run.exact[index])
        .add("worst", qint64{worstSeen(tally)});
    for (const Fact& fact : scene.play.game->reports.tallyFacts(tally))
        json.add(fact.key, fact.json);
}

QByteArrayList histogramJson(const Tally& tally) {
    QByteArrayList bars;
    for (const auto& [score, count] : tally.histogram)
        bars << OrderedJson().add("score", qint64{score}).add("count", qint64{count}).onOneLine();
    return bars;
}

QString batchText(const Scene& scene, const Batch& batch) {
    QStringList lines{(batch.secrets == SecretOrder::Each
                           ? Text::tr("Games: %1, with each secret in turn")
                           : Text::tr("Games: %1, with secrets drawn at random"))
                          .arg(countText(batch.games))};
    lines << (ignoresOdds(scene.play.setup, batch.secrets)
                  ? Text::tr("Each secret in turn ignores the odds: all count alike.")
                  : scene.play.game->reports.promise(scene.play.setup));
    lines.removeAll(QString());
    return seedText(batch.seed) + lines.join(u'\n') + QStringLiteral("\n\n");
}

QString meanTitle(const Run& run) {
    return std::ranges::count(run.exact, false) == 0 ? Text::tr("Mean, exact")
                                                     : Text::tr("Mean, with 95% interval");
}

QString meanWithMargin(const Run& run, std::size_t index) {
    const QString mean = decimalText(run.tallies[index].mean(), 4);
    if (const auto margin = run.margin(index))
        return mean + QStringLiteral(" ± ") + decimalText(*margin, 4);
    const bool isAloneExact = run.exact[index] && std::ranges::count(run.exact, false) > 0;
    return isAloneExact ? Text::tr("%1, exact").arg(mean) : mean;
}

QByteArrayList pairsJson(const Scene& scene, const Results& results) {
    QByteArrayList pairs;
    for (const Pairing& pair : pairingsOf(results))
        pairs << OrderedJson()
                     .add("first", QString::fromStdString(scene.play.rivals[pair.first]))
                     .add("second", QString::fromStdString(scene.play.rivals[pair.second]))
                     .add("first_wins", qint64{pair.firstWins})
                     .add("second_wins", qint64{pair.secondWins})
                     .add("ties", qint64{pair.ties})
                     .onOneLine();
    return pairs;
}

/// Empty for two strategies, whose wins and ties are those of their pair.
QString pairsText(const Scene& scene, const Results& results) {
    if (scene.play.rivals.size() <= 2)
        return {};
    QList<QStringList> rows{{rivalLetter(0), rivalLetter(1), Text::tr("A beats B"),
                             Text::tr("B beats A"), Text::tr("Ties")}};
    for (const Pairing& pair : pairingsOf(results))
        rows << QStringList{strategyTitle(scene, scene.play.rivals[pair.first]),
                            strategyTitle(scene, scene.play.rivals[pair.second]),
                            countText(pair.firstWins), countText(pair.secondWins),
                            countText(pair.ties)};
    return u'\n' + Text::tr("A win above is over all the others at once. Pair by pair:") +
           QStringLiteral("\n\n") + tableText(rows, "llrrr");
}

} // namespace

QByteArray simulationReport(const CommandInput& input) {
    const Scene& scene = input.scene;
    const Batch batch = batchOf(input);
    const Run results = playAll(input, batch, {scene.play.strategy});
    const Tally& tally = results.tallies.front();
    if (input.call.has("csv"))
        return resultsCsv(input, results, {scene.play.strategy});
    if (input.call.has("json")) {
        OrderedJson json = batchJson(scene, batch);
        addFigures(json, scene, scene.play.strategy, results, 0);
        return reportJson(json.put("histogram", listJson(histogramJson(tally))));
    }
    std::map<Score, double> counts;
    for (const auto& [score, count] : tally.histogram)
        counts[score] = static_cast<double>(count);
    QList<QStringList> figures{{meanTitle(results), meanWithMargin(results, 0)},
                               {Text::tr("Worst seen"), countText(worstSeen(tally))}};
    for (const Fact& fact : scene.play.game->reports.tallyFacts(tally))
        figures << QStringList{fact.title, fact.text};
    const QString text = headingText(scene, scene.play.strategy) + batchText(scene, batch) +
                         tableText(figures, "ll") + u'\n' +
                         histogramText(scene, counts, Text::tr("Games"), [](double count) {
                             return countText(static_cast<Count>(count));
                         });
    return text.toUtf8();
}

QByteArray comparisonReport(const CommandInput& input) {
    const Scene& scene = input.scene;
    if (input.call.texts("strategy").size() == 1)
        Call::refuse(
            "strategy",
            Text::tr(
                "A comparison needs at least two strategies. Give this option once for each."));
    const Batch batch = batchOf(input);
    const Run results = playAll(input, batch, scene.play.rivals);
    if (input.call.has("csv"))
        return resultsCsv(input, results, scene.play.rivals);
    if (input.call.has("json")) {
        QByteArrayList items;
        for (std::size_t index = 0; index < scene.play.rivals.size(); ++index) {
            const Tally& tally = results.tallies[index];
            OrderedJson json;
            addFigures(json, scene, scene.play.rivals[index], results, index);
            items << json.add("wins", qint64{tally.wins})
                         .put("histogram", '[' + histogramJson(tally).join(", ") + ']')
                         .onOneLine();
        }
        return reportJson(batchJson(scene, batch)
                              .put("results", listJson(items))
                              .add("ties", qint64{results.ties})
                              .put("pairs", listJson(pairsJson(scene, results))));
    }
    QList<QStringList> rows{
        {Text::tr("Strategy"), meanTitle(results), Text::tr("Worst seen"), Text::tr("Wins")}};
    for (const Fact& fact : scene.play.game->reports.tallyFacts(results.tallies.front()))
        rows.front() << fact.title;
    for (std::size_t index = 0; index < scene.play.rivals.size(); ++index) {
        const Tally& tally = results.tallies[index];
        rows << QStringList{strategyTitle(scene, scene.play.rivals[index]),
                            meanWithMargin(results, index), countText(worstSeen(tally)),
                            countText(tally.wins)};
        for (const Fact& fact : scene.play.game->reports.tallyFacts(tally))
            rows.back() << fact.text;
    }
    const QString text =
        headingText(scene, {}) + batchText(scene, batch) + tableText(rows, "lrrrr") + u'\n' +
        Text::tr("Ties: %1").arg(countText(results.ties)) + u'\n' + pairsText(scene, results);
    return text.toUtf8();
}

} // namespace guesswork

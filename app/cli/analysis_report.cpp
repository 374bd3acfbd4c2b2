#include "base/format.h"
#include "base/text.h"
#include "cli/reports.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "guesswork/analysis.h"
#include "model/figures.h"

namespace guesswork {
namespace {

QByteArray analysisJson(const CommandInput& input, const Game& game, const Analysis& analysis) {
    const GameUi& ui = *input.scene.play.game;
    const double entropy = game.start()->bitsLeft(input.task);
    OrderedJson json = headingJson(input.scene);
    json.add("strategy", QString::fromStdString(input.scene.play.strategy))
        .add("mean", numberOrNull(analysis.mean))
        .add("worst", numberOrNull(analysis.worst))
        .add("entropy", entropy);
    if (const auto capacity = ui.maths.capacity(game.setup()))
        json.add("capacity", *capacity);
    if (const auto bound = ui.maths.meanBound(game, entropy))
        json.add("mean_bound", *bound);
    for (const Bound& bound : ui.maths.bounds(game))
        json.add(bound.key, bound.value);
    if (!analysis.distribution)
        return reportJson(json.add("distribution", {}));
    QByteArrayList outcomes;
    for (const Outcome& outcome : *analysis.distribution)
        outcomes << OrderedJson()
                        .add("score", qint64{outcome.score})
                        .add("probability", outcome.probability)
                        .onOneLine();
    return reportJson(json.put("distribution", listJson(outcomes)));
}

QString analysisText(const CommandInput& input, const Game& game, const Analysis& analysis) {
    const GameUi& ui = *input.scene.play.game;
    const double entropy = game.start()->bitsLeft(input.task);
    const QString leastMean = decimalText(ui.maths.meanBound(game, entropy).value_or(0), 4);
    const QString answers = QString::number(game.answers().size());
    const bool isUnder = analysis.mean && isUnderEntropy(ui, game, *analysis.mean, entropy);

    QList<QStringList> figures{
        {Text::tr("Mean"),
         analysis.mean ? decimalText(*analysis.mean, 4) : Text::tr("out of reach")},
        {Text::tr("Worst case"),
         analysis.worst ? countText(*analysis.worst) : ui.reports.noWorstText(game.setup())},
        {Text::tr("Entropy of the secret, in bits"), decimalText(entropy, 4)}};
    if (const auto capacity = ui.maths.capacity(game.setup()))
        figures << QStringList{Text::tr("Capacity, 1 − H₂(noise), in bits"),
                               decimalText(*capacity, 4)}
                << QStringList{Text::tr("Bound on the mean, at this confidence"), leastMean};
    if (isUnder)
        figures << QStringList{Text::tr("Bound on the mean, H / log₂%1").arg(answers), leastMean};
    for (const Bound& bound : ui.maths.bounds(game))
        figures << QStringList{bound.inReport, QString::number(bound.value)};
    QString text = headingText(input.scene, input.scene.play.strategy) + u'\n' +
                   tableText(figures, "ll") + u'\n';
    if (isUnder)
        text +=
            Text::tr(
                "The mean is under the entropy H because a guess has %1 answers, not 2: it can bring up to log₂%1 bits.")
                .arg(answers) +
            QStringLiteral("\n\n");
    if (!analysis.distribution || analysis.distribution->empty())
        return text +
               Text::tr(
                   "The exact distribution is out of reach. “guesswork simulate” estimates it.") +
               u'\n';
    std::map<Score, double> chances;
    for (const Outcome& outcome : *analysis.distribution)
        chances[outcome.score] = outcome.probability;
    return text + histogramText(input.scene, chances, Text::tr("Chance"), percentText);
}

} // namespace

QByteArray analysisReport(const CommandInput& input) {
    validate(input.scene);
    const GamePtr game = makeGame(input.scene.play.setup, input.task);
    const Analysis analysis =
        analyze(*game, *makeStrategy(game, input.scene.play.strategy, input.task), input.task);
    return input.call.has("json") ? analysisJson(input, *game, analysis)
                                  : analysisText(input, *game, analysis).toUtf8();
}

} // namespace guesswork

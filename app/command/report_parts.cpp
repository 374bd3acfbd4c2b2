#include "command/report_parts.h"

#include "base/format.h"
#include "base/text.h"
#include "command/text_table.h"
#include "game/scores.h"

#include <numeric>

namespace guesswork {
namespace {

/// The least of 1, 2, 5, 10, 20… that fits the scores on a screen.
Score binWidth(Range scores) {
    constexpr Count mostRows = 60;
    if (scores.size() <= mostRows)
        return 1;
    for (Score power = 1;; power *= 10) {
        for (const Score width : {power, 2 * power, 5 * power}) {
            if (scores.size() <= width * mostRows / 2)
                return width;
        }
    }
}

} // namespace

QString headingText(const Scene& scene, const std::string& strategy) {
    const Labels labels = scene.play.game->words.labels(scene);
    //: A game and its setup, as in "Higher or lower: 1–100, even odds".
    QString text = Text::tr("%1: %2").arg(labels.title, listText(labels.setup)) + u'\n';
    if (!strategy.empty())
        text += Text::tr("Strategy: %1").arg(strategyTitle(scene, strategy)) + u'\n';
    return text;
}

QString seedText(Seed seed) {
    return Text::tr("Seed: %1").arg(seed) + u'\n';
}

void tellDrawnSeed(const CommandInput& input) {
    if (!input.call.has("seed"))
        input.console.tell(
            Text::tr("To get this result again, add --seed %1.").arg(input.scene.play.seed));
}

QString histogramText(const Scene& scene, const std::map<Score, double>& amounts,
                      const QString& amountTitle,
                      const std::function<QString(double)>& amountText) {
    const Range scores{amounts.begin()->first, amounts.rbegin()->first};
    const Score width = binWidth(scores);
    std::map<Score, double> bins;
    double most = 0;
    for (const auto& [score, amount] : amounts)
        most = std::max(most, bins[score / width] += amount);
    QList<QStringList> rows{{scene.play.game->scoring.column(), amountTitle}};
    for (Score bin = scores.low / width; bin <= scores.high / width; ++bin) {
        const Range covered{std::max(bin * width, scores.low),
                            std::min((bin + 1) * width - 1, scores.high)};
        rows << QStringList{rangeText(covered), amountText(bins[bin]), barText(bins[bin] / most)};
    }
    return tableText(rows, "rrl");
}

OrderedJson headingJson(const Scene& scene) {
    OrderedJson json;
    json.add("game", scene.play.game->name);
    for (const GameOption& option : scene.play.game->options)
        if (option.scope == GameOption::Scope::Heading)
            json.add(option.key(), option.json(scene));
    const std::vector<double>& weights = scene.play.setup.odds.weights;
    if (scene.play.weightSource == WeightSource::Picks)
        json.add("picks", qRound64(std::reduce(weights.begin(), weights.end())));
    return json;
}

QByteArray listJson(const QByteArrayList& items) {
    return items.isEmpty() ? QByteArray("[]") : "[\n    " + items.join(",\n    ") + "\n  ]";
}

QByteArray reportJson(const OrderedJson& json) {
    return "{\n  " + json.members().join(",\n  ") + "\n}\n";
}

} // namespace guesswork

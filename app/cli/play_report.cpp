#include "base/format.h"
#include "base/text.h"
#include "cli/reports.h"
#include "command/played_game.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

/// What a step's record leaves out.
struct StepDetail {
    double information;
    std::vector<Fact> facts;
};

std::vector<StepDetail> detailsOf(const CommandInput& input, const PlayedGame& played) {
    std::vector<StepDetail> details;

    PositionPtr position = played.game->start();
    for (const Step& step : played.record.steps) {
        const double information = position->split(step.turn.guess, input.task).information;
        position = position->after(step.turn);
        details.push_back(
            {information, input.scene.play.game->reports.stepFacts(*position, information)});
    }
    return details;
}

QByteArray playJson(const Scene& scene, const PlayedGame& played,
                    const std::vector<StepDetail>& details) {
    QByteArrayList steps;
    for (const Step& step : played.record.steps) {
        const StepDetail& detail = details[steps.size()];
        OrderedJson json;
        json.add("guess", valueJson(scene, Use::Guess, step.turn.guess))
            .add("answer", answerName(scene, step.turn.answer))
            .add("remaining", numberOrNull(step.remaining))
            .add("expected_bits", step.expectedBits)
            .add("gained_bits", numberOrNull(step.gainedBits));

        for (const Fact& fact : detail.facts)
            json.add(fact.key, fact.json);
        if (step.sampled)
            json.add("sampled", true);
        steps << json.onOneLine();
    }
    const auto& secret = played.secret;
    OrderedJson json = headingJson(scene);
    json.add("strategy", QString::fromStdString(scene.play.strategy))
        .add("seed", QString::number(scene.play.seed))
        .put("steps", listJson(steps))
        .add("score", qint64{played.record.score})
        .add("secret", secret ? valueJson(scene, Use::Secret, *secret) : QJsonValue());
    scene.play.game->reports.addKeys(json, {scene, *played.game, played.record, secret});
    return reportJson(json);
}

QString stepsText(const Scene& scene, const Record& record,
                  const std::vector<StepDetail>& details) {
    const bool noisy = liesAgreed(scene.play.setup) > 0;
    QList<QStringList> rows{{Text::tr("Turn"), scene.play.game->words.labels(scene).guessColumn,
                             Text::tr("Answer"), Text::tr("Left"),
                             Text::tr("Expected information")}};
    if (noisy)
        rows.front() << Text::tr("Noise");
    rows.front() << Text::tr("Surprise");
    if (!details.empty())
        for (const Fact& fact : details.front().facts)
            if (!fact.title.isEmpty())
                rows.front() << fact.title;
    for (const Step& step : record.steps) {
        const StepDetail& detail = details[rows.size() - 1];
        const QString about = step.sampled ? QStringLiteral("≈") : QString();
        QStringList row{QString::number(rows.size()), guessText(scene, step.turn.guess),
                        answerText(scene, step.turn.answer),
                        step.remaining ? countText(*step.remaining) : QStringLiteral("–"),
                        about + decimalText(detail.information, 3)};
        if (noisy)
            row << decimalText(step.expectedBits - detail.information, 3);
        row << (step.gainedBits ? about + decimalText(*step.gainedBits, 3) : QStringLiteral("–"));
        for (const Fact& fact : detail.facts)
            if (!fact.title.isEmpty())
                row << fact.text;
        rows << row;
    }
    const QByteArray sides = QByteArray("rrl").leftJustified(rows.front().size(), 'r');
    QString text = tableText(rows, sides.constData()) + u'\n' +
                   Text::tr("In bits. An answer’s surprise is −log₂ of its chance.") + u'\n';
    if (std::ranges::any_of(record.steps, &Step::sampled))
        text +=
            Text::tr("Figures marked ≈ come from a sample: the board is too big to count.") + u'\n';
    return text;
}

QString outcomeText(const Scene& scene, const PlayedGame& played) {
    const Record& record = played.record;
    QStringList lines;
    if (!record.end->found())
        lines << Text::tr("The answers end before the game does.");
    lines << scene.play.game->reports.closingLines({scene, *played.game, record, played.secret});
    //: A score under its title, as in "Guesses: 4".
    lines << Text::tr("%1: %2", "score")
                 .arg(scene.play.game->scoring.column(), countText(record.score));
    return lines.join(u'\n') + u'\n';
}

} // namespace

QByteArray playReport(const CommandInput& input) {
    const Scene& scene = input.scene;
    const PlayedGame played = playAsCalled(input);
    const std::vector<StepDetail> details = detailsOf(input, played);
    if (input.call.has("json"))
        return playJson(scene, played, details);
    const QString text = headingText(scene, scene.play.strategy) +
                         (played.usedSeed ? seedText(scene.play.seed) : QString()) + u'\n' +
                         stepsText(scene, played.record, details) + outcomeText(scene, played);
    return text.toUtf8();
}

} // namespace guesswork

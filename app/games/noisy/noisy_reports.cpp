#include "games/noisy/noisy_reports.h"

#include "base/format.h"
#include "base/json_text.h"
#include "base/text.h"
#include "game/notation.h"
#include "guesswork/play.h"
#include "model/played.h"
#include "noisy/facts.h"

namespace guesswork {
namespace {

/// "7 (0.7%)": how many of these games named a wrong number.
QString wrongText(const Tally& tally) {
    return QStringLiteral("%1 (%2)").arg(
        shortCountText(tally.wrong),
        percentText(static_cast<double>(tally.wrong) / static_cast<double>(tally.games())));
}

QString doubtText(const Setup& setup) {
    return percentText(1 - setup.confidence);
}

} // namespace

std::vector<Fact> NoisyReports::stepFacts(const Position& after, double information) const {
    const auto [number, chance] = likeliestNumber(after).value_or(Likeliest());
    std::vector<Fact> facts = LieReports::stepFacts(after, information);
    facts.push_back({"likeliest", qint64{number}, Text::tr("Likeliest"), numberText(number)});
    facts.push_back({"chance", chance, Text::tr("Its chance"), percentText(chance)});
    return facts;
}

void NoisyReports::addKeys(OrderedJson& json, const OneGame& played) const {
    LieReports::addKeys(json, played);
    const auto named = played.record.end->found();
    json.add("named", named ? QJsonValue(qint64{*named}) : QJsonValue());
}

QStringList NoisyReports::closingLines(const OneGame& played) const {
    QStringList lines = LieReports::closingLines(played);
    if (const auto named = played.record.end->found())
        lines.prepend(
            (!played.secret ? Text::tr("The number named is %1. It may be wrong.")
             : played.secret == named
                 ? Text::tr("The number named is %1. It could have been wrong, but it is right.")
                 : Text::tr("The number named is %1, and it is wrong."))
                .arg(secretText(played.scene, *named)));
    return lines;
}

QString NoisyReports::falseAnswersText(const QStringList& numbers) const {
    return numbers.isEmpty() ? Text::tr("No answer was wrong.")
                             : Text::tr("Answers that were wrong: %1").arg(listText(numbers));
}

QString NoisyReports::noWorstText(const Setup& setup) const {
    return setup.noise > 0 ? Text::tr("no limit") : LieReports::noWorstText(setup);
}

std::vector<Fact> NoisyReports::tallyFacts(const Tally& tally) const {
    return {{"wrong", qint64{tally.wrong}, Text::tr("Named wrongly"), wrongText(tally)}};
}

QString NoisyReports::promise(const Setup& setup) const {
    return Text::tr("Promised: at most %1 wrong in the long run").arg(doubtText(setup));
}

QString NoisyReports::tallyLine(const Scene& scene, const Results& results) const {
    QStringList parts;
    if (!results.tallies.empty())
        parts << Text::tr("wrong: %1").arg(wrongText(results.tallies.front()));
    parts << (ignoresOdds(scene.play.setup, scene.view.repeats.secrets)
                  ? Text::tr("each secret in turn ignores the odds")
                  : Text::tr("promised: at most %1 wrong in the long run")
                        .arg(doubtText(scene.play.setup)));
    return parts.join(QStringLiteral(" · "));
}

std::vector<RaceColumn> NoisyReports::raceColumns(const Scene& scene,
                                                  const Results& results) const {
    RaceColumn wrong{Text::tr("wrong"), 19, {}};
    for (const Tally& tally : results.tallies)
        wrong.cells << wrongText(tally);
    RaceColumn promised{Text::tr("promised"), 14, {}};
    if (!ignoresOdds(scene.play.setup, scene.view.repeats.secrets))
        promised.cells.fill(QStringLiteral("≤ ") + doubtText(scene.play.setup),
                            std::ssize(scene.play.rivals));
    return {wrong, promised};
}

} // namespace guesswork

#include "games/noisy/noisy_game.h"

#include "base/format.h"
#include "base/json_text.h"
#include "game/scores.h"
#include "games/liar/liar_game.h"
#include "model/frame.h"
#include "noisy/facts.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

class NoisyMaths : public NumberMaths {
    std::optional<double> capacity(const Setup& setup) const override {
        return channelCapacity(setup.noise);
    }

    std::optional<Range> focus(const Position& position) const override {
        return likelyNumbers(position);
    }

    std::vector<Setup> growingSetups(Setup setup) const override {
        std::vector<Setup> setups = NumberMaths::growingSetups(std::move(setup));
        std::erase_if(setups, [](const Setup& each) {
            try {
                validate(each);
                return false;
            } catch (const Error&) {
                return true; // With this much noise it would take too many questions.
            }
        });
        return setups;
    }

    void report(OrderedJson& json, const Scene& /*scene*/, const Record& record) const override {
        const auto named = record.end->found();
        json.add("named", named ? QJsonValue(qint64{*named}) : QJsonValue());
    }

    std::vector<Fact> stepFacts(const Position& after) const override {
        const auto [number, chance] = likeliestNumber(after).value_or(Likeliest());
        return {{"likeliest", qint64{number}, NoisyWords::tr("Likeliest"), numberText(number)},
                {"chance", chance, NoisyWords::tr("Its chance"), percentText(chance)}};
    }
};

template <double Setup::*Field>
GameOption chanceField(std::string_view name, Phrase caption, Phrase help) {
    GameOption option = chanceOption(name, help, Field);
    option.scope = GameOption::Scope::Heading;
    option.control = GameOption::TextField{
        caption, [](const Scene& scene) { return exactPercentText(scene.play.setup.*Field); }};
    return option;
}

QString bayesSentence(const Reasoning& why) {
    const double greater =
        posteriorChance(*why.turn.before, {why.turn.move.guess + 1, why.frame.setup().range.high});
    if (!why.frame.shows(Figure::Bits))
        return asking(why, NoisyWords::tr("That has a chance of %1, the nearest to half.")
                               .arg(percentText(greater)));
    return asking(
        why, NoisyWords::tr(
                 "That has a chance of %1, the nearest to half, so it promises the most: %2 bits.")
                 .arg(percentText(greater), bitsText(why.turn.split.information)));
}

QString leadSentence(const Reasoning& why) {
    const Count lead = leadOfYes(*why.turn.before, why.turn.move.guess);
    if (lead == 0)
        return asking(why, NoisyWords::tr("At this midpoint neither answer leads yet."));
    return asking(why, (lead > 0 ? NoisyWords::tr("“Yes” leads by only %1 here, so ask again.")
                                 : NoisyWords::tr("“No” leads by only %1 here, so ask again."))
                           .arg(countText(std::abs(lead))));
}

const GreaterThanNotation noisyNotation;
const NoisyWords noisyWords;
const NoisyBoard noisyBoard;
const NoisyMaths noisyMaths;

} // namespace

const GameUi& noisyGame() {
    static const GameUi game{
        .name = "noisy",
        .usual = {GameKind::Noisy},
        .shape = {.endsOnGuess = false, .truthful = false},
        .options = {lowOption(), highOption(),
                    chanceField<&Setup::noise>(
                        "noise", QT_TRANSLATE_NOOP("Phrase", "Noise"),
                        QT_TRANSLATE_NOOP(
                            "Phrase", "noisy: the chance that an answer is wrong (default: 0.1)")),
                    chanceField<&Setup::confidence>(
                        "confidence", QT_TRANSLATE_NOOP("Phrase", "Confidence"),
                        QT_TRANSLATE_NOOP(
                            "Phrase",
                            "noisy: the chance at which a number is named (default: 0.99)")),
                    lieAtOption()},
        .takesOdds = true,
        .strategies = {{"entropy", QT_TRANSLATE_NOOP("Phrase", "Bayes"),
                        QT_TRANSLATE_NOOP("Phrase", "x with P(> x) nearest half"), bayesSentence},
                       {"repeat", QT_TRANSLATE_NOOP("Phrase", "Ask again"),
                        QT_TRANSLATE_NOOP("Phrase", "the midpoint with the least lead"),
                        leadSentence}},
        .rivals = {"entropy", "repeat"},
        .notation = noisyNotation,
        .words = noisyWords,
        .board = noisyBoard,
        .maths = noisyMaths};
    return game;
}

Range likelyNumbers(const Position& position) {
    constexpr Count leastMargin = 12;
    const Range all = position.span();
    if (all.size() <= mostNumbersShownWhole)
        return all;
    const Range bulk{posteriorQuantile(position, 0.2), posteriorQuantile(position, 0.8)};
    const Count margin = std::max(leastMargin, bulk.size() / 2);
    const Range around{std::max(all.low, bulk.low - margin),
                       std::min(all.high, bulk.high + margin)};
    return around.size() * 3 > all.size() ? all : around;
}

} // namespace guesswork

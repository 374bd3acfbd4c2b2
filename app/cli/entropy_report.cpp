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

std::vector<RatedGuess> ratedGuesses(const CommandInput& input, const Position& position,
                                     std::optional<Count> top) {
    constexpr Count mostRows = 1'000'000;
    if (position.found())
        return {};
    const Count count = std::min(position.guessCount(input.task), top.value_or(mostGames + 1));
    if (count > mostRows)
        Call::refuse(
            "top",
            Text::tr(
                "There are more than %1 guesses to list, too many to be of use. Ask for the most informative few, as in --top 10.")
                .arg(countText(mostRows)));
    std::vector<RatedGuess> guesses = position.bestGuesses(count, input.task);
    if (!top)
        std::ranges::sort(guesses, {}, &RatedGuess::guess);
    return guesses;
}

QString guessesText(const Scene& scene, const std::vector<RatedGuess>& guesses) {
    const double most = std::ranges::max(guesses, {}, &RatedGuess::information).information;
    const bool noisy = liesAgreed(scene.play.setup) > 0;
    QList<QStringList> rows{
        {scene.play.game->words.labels(scene).guessColumn, Text::tr("Expected information")}};
    if (noisy)
        rows.front() << Text::tr("Noise") << Text::tr("Entropy of the answer");
    for (const RatedGuess& rated : guesses) {
        QStringList row{guessText(scene, rated.guess), decimalText(rated.information, 4)};
        if (noisy)
            row << decimalText(rated.bits - rated.information, 4) << decimalText(rated.bits, 4);
        rows << (row << barText(most > 0 ? rated.information / most : 0));
    }
    return tableText(rows, noisy ? "rrrrl" : "rrl") + u'\n' + Text::tr("All figures are in bits.") +
           u'\n';
}

} // namespace

QByteArray entropyReport(const CommandInput& input) {
    const Scene& scene = input.scene;
    const auto top = input.call.whole("top", {1, mostGames});
    const PlayedGame played = reachPosition(input);
    const Position& position = *played.record.end;
    const std::vector<RatedGuess> guesses = ratedGuesses(input, position, top);
    const bool sampled =
        !guesses.empty() && position.split(guesses.front().guess, input.task).sampled;
    const auto capacity = scene.play.game->maths.capacity(scene.play.setup);

    if (input.call.has("json")) {
        QByteArrayList items;
        for (const RatedGuess& rated : guesses)
            items << OrderedJson()
                         .add("guess", valueJson(scene, Use::Guess, rated.guess))
                         .add("bits", rated.bits)
                         .add("information", rated.information)
                         .onOneLine();
        OrderedJson json = headingJson(scene);
        if (played.usedSeed)
            json.add("seed", QString::number(input.scene.play.seed));
        if (capacity)
            json.add("capacity", *capacity);
        return reportJson(json.add("remaining", numberOrNull(position.remaining()))
                              .add("sampled", sampled)
                              .put("guesses", listJson(items)));
    }
    QString text =
        headingText(scene, {}) + (played.usedSeed ? seedText(input.scene.play.seed) : QString());
    if (const auto remaining = position.remaining())
        text += Text::tr("Candidates left: %1").arg(countText(*remaining)) + u'\n';
    if (capacity)
        text += Text::tr("Capacity, 1 − H₂(noise): %1").arg(decimalText(*capacity, 4)) + u'\n';
    if (sampled)
        text += Text::tr("The figures come from a sample: the board is too big to count.") + u'\n';
    text += u'\n' + (guesses.empty() ? Text::tr("There is nothing left to guess.") + u'\n'
                                     : guessesText(scene, guesses));
    return text.toUtf8();
}

} // namespace guesswork

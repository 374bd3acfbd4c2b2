#include "games/common/bits_review.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "panels/review_words.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// In bits. Halving an odd count is off by less than this, and is no luck to speak of.
constexpr double someLuck = 0.3;

QString signedBits(double bits) {
    if (std::abs(bits) < 0.005)
        return decimalText(0);
    return (bits > 0 ? u'+' : u'−') + bitsText(bits);
}

struct BitsInAll {
    double skill = 0;
    double luck = 0;
};

BitsInAll bitsInAll(const Line& line) {
    BitsInAll sums;
    for (const auto& turn : std::span(line.turns).first(line.answersShown())) {
        sums.skill += turn->skill();
        sums.luck += turn->luck().value_or(0);
    }
    return sums;
}

} // namespace

std::optional<double> BitsReview::skill(const Frame& /*frame*/, const PlayedTurn& turn) const {
    constexpr double nothing = 1e-9;
    if (turn.best.information > nothing)
        return turn.split.information / turn.best.information;
    // Nothing is left to learn, so the one good guess is that which ends the game.
    return turn.after && turn.after->found() ? 1 : 0;
}

QString BitsReview::luck(const Frame& /*frame*/, const PlayedTurn& turn) const {
    constexpr double muchLuck = 1.5;
    const auto bits = turn.luck();
    return !bits               ? QString()
           : bits >= muchLuck  ? Text::tr("very lucky")
           : bits >= someLuck  ? Text::tr("lucky")
           : bits <= -muchLuck ? Text::tr("very unlucky")
           : bits <= -someLuck ? Text::tr("unlucky")
                               : Text::tr("as expected");
}

QString BitsReview::summary(const Frame& frame) const {
    const QString skilled = skillSummary(frame, Text::tr("Some guesses could have told you more."),
                                         Text::tr("Better guesses would have told you much more."));
    if (skilled.isEmpty())
        return {};
    const double bits = bitsInAll(frame.line()).luck;
    return joined(skilled, bits >= 2 * someLuck ? Text::tr("Luck was on your side.")
                           : bits <= -2 * someLuck
                               ? Text::tr("Luck was against you.")
                               : Text::tr("On the whole, luck made little difference."));
}

QString BitsReview::remark(const Frame& frame, const PlayedTurn& turn) const {
    if (!frame.shows(Figure::Bits))
        return {};
    const QString guess = emphasised(guessLabel(*frame.scene, turn.move.guess));
    const QString bits = bitsText(turn.split.information);
    if (!frame.shows(Figure::Best))
        return Text::tr("%1 promised %2 bits.").arg(guess, bits);
    if (turn.split.information >= turn.best.information * (1 - 1e-9))
        return unbeatenText().arg(guess, bits);
    return beatenText().arg(guess, bits, guessLabel(*frame.scene, turn.best.guess),
                            bitsText(turn.best.information));
}

QString BitsReview::unbeatenText() const {
    return Text::tr("%1 promised %2 bits, and no guess promised more.");
}

QString BitsReview::beatenText() const {
    return Text::tr("%1 promised %2 bits; the most informative guess, %3, promised %4.");
}

std::vector<Review::Column> BitsReview::columns(const Frame& frame, bool wide) const {
    if (!frame.shows(Figure::Bits))
        return {};
    const BitsInAll sums = bitsInAll(frame.line());
    std::vector<Column> all;
    if (wide) {
        all.push_back({Text::tr("expected"), 5,
                       [](const PlayedTurn& turn) { return bitsText(turn.split.information); }});
        all.push_back({Text::tr("most"), 4, [](const PlayedTurn& turn) {
                           return turn.move.byHand ? bitsText(turn.best.information) : QString();
                       }});
    }
    all.push_back({Text::tr("skill"), 4,
                   [](const PlayedTurn& turn) {
                       return turn.move.byHand ? signedBits(turn.skill()) : QString();
                   },
                   signedBits(sums.skill)});
    if (wide && liesAgreed(frame.setup()) > 0)
        all.push_back({Text::tr("noise"), 4,
                       [](const PlayedTurn& turn) { return bitsText(noiseOf(turn.split)); }});
    if (wide)
        all.push_back({Text::tr("surprise"), 5, [](const PlayedTurn& turn) {
                           const auto bits = turn.luck();
                           return bits ? bitsText(turn.split.bits + *bits) : QString();
                       }});
    all.push_back({Text::tr("luck"), 4,
                   [](const PlayedTurn& turn) {
                       const auto bits = turn.luck();
                       return bits ? signedBits(*bits) : QString();
                   },
                   signedBits(sums.luck)});
    return all;
}

QString BitsReview::unit() const {
    return Text::tr("figures in bits");
}

QString BitsReview::key(const Frame& frame) const {
    return joined(
        Text::tr("Skill is a guess’s expected information, less the most on the chart."),
        liesAgreed(frame.setup()) > 0
            ? Text::tr("Luck is its answer’s surprise, less the noise and what was expected.")
            : Text::tr("Luck is its answer’s surprise, less what was expected."));
}

std::optional<std::vector<Count>> sizesWithEvenOdds(const Setup& setup, const Split& split) {
    if (setup.odds.kind != OddsKind::Even)
        return {};
    std::vector<Count> sizes(split.branches.size());
    std::ranges::transform(split.branches, sizes.begin(), &Branch::count);
    std::ranges::sort(sizes);
    return sizes;
}

} // namespace guesswork

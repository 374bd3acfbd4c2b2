#include "games/pay/cost_review.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/pay/pay_game.h"
#include "panels/review_words.h"

#include <algorithm>

namespace guesswork {
namespace {

/// What the game could still cost at one turn, with the best play after it.
struct Stakes {
    Score cheapest = 0; ///< with the best guess
    Score risked = 0;   ///< with this guess
    Score answered = 0; ///< with this guess and its answer; as `risked` until there is a true one

    Score skill() const { return cheapest - risked; }
    Score luck() const { return risked - answered; }
};

Stakes stakesOf(const Frame& frame, const PlayedTurn& turn) {
    const CostTable& costs = *costsOf(frame);
    Stakes stakes{costs.cost(turn.before->span())};
    for (const Branch& branch : turn.split.branches) {
        const Turn possible{turn.move.guess, branch.answer};
        const Score cost =
            frame.engine->game->cost(possible) + costs.cost(turn.before->after(possible)->span());
        stakes.risked = std::max(stakes.risked, cost);
        if (&branch == turn.branch())
            stakes.answered = cost;
    }
    if (!turn.branch())
        stakes.answered = stakes.risked;
    return stakes;
}

Score moneyInAll(const Frame& frame, Score (Stakes::*part)() const) {
    Score sum = 0;
    for (const auto& turn : std::span(frame.line().turns).first(frame.line().answersShown()))
        sum += (stakesOf(frame, *turn).*part)();
    return sum;
}

QString signedMoney(Score money) {
    return money == 0 ? moneyText(money) : (money > 0 ? u'+' : u'−') + moneyText(std::abs(money));
}

} // namespace

std::optional<double> CostReview::skill(const Frame& frame, const PlayedTurn& turn) const {
    if (!costsOf(frame))
        return {};
    if (!turn.before->allows(turn.move.guess))
        return 0;
    const Stakes stakes = stakesOf(frame, turn);
    // A guess that risks even a little more is not the best.
    constexpr double nearly = 0.99;
    return stakes.skill() == 0 ? 1
                               : std::min(nearly, static_cast<double>(stakes.cheapest) /
                                                      static_cast<double>(stakes.risked));
}

QString CostReview::luck(const Frame& frame, const PlayedTurn& turn) const {
    if (!costsOf(frame) || !turn.branch())
        return {};
    if (turn.split.branches.size() == 1)
        return tr("certain");
    const Stakes stakes = stakesOf(frame, turn);
    return stakes.luck() == 0                    ? tr("the dearest")
           : 2 * stakes.luck() >= stakes.risked  ? Text::tr("very lucky")
           : 10 * stakes.luck() >= stakes.risked ? Text::tr("lucky")
                                                 : tr("a bit cheaper");
}

QString CostReview::summary(const Frame& frame) const {
    if (!costsOf(frame))
        return tr("Guesses are judged in games of up to %1 numbers.")
            .arg(countText(CostTable::mostNumbers));
    const QString skilled = skillSummary(frame, tr("Some guesses risked more than they had to."),
                                         tr("Better guesses would have risked much less."));
    if (skilled.isEmpty())
        return {};
    const Score saved = moneyInAll(frame, &Stakes::luck);
    return joined(skilled, saved == 0 ? tr("Luck saved you nothing.")
                           : frame.shows(Figure::Exact)
                               ? tr("Luck saved you %1.").arg(moneyText(saved))
                               : tr("Luck saved you some money."));
}

QString CostReview::remark(const Frame& frame, const PlayedTurn& turn) const {
    if (!costsOf(frame) || !frame.shows(Figure::Exact))
        return {};
    const Stakes stakes = stakesOf(frame, turn);
    const QString guess = emphasised(numberText(turn.move.guess));
    if (!frame.shows(Figure::Best))
        return tr("%1 risked %2.").arg(guess, moneyText(stakes.risked));
    if (stakes.skill() == 0)
        return tr("%1 risked %2, and no guess risked less.").arg(guess, moneyText(stakes.risked));
    return tr("%1 risked %2; the safest guess, %3, risked %4.")
        .arg(guess, moneyText(stakes.risked),
             numberText(costsOf(frame)->bestGuess(turn.before->span())),
             moneyText(stakes.cheapest));
}

std::vector<Review::Column> CostReview::columns(const Frame& frame, bool wide) const {
    if (!costsOf(frame) || !frame.shows(Figure::Exact))
        return {};
    const auto amount = [&](const QString& head, Score Stakes::*part) {
        return Column{head, 5, [&frame, part](const PlayedTurn& turn) {
                          return moneyText(stakesOf(frame, turn).*part);
                      }};
    };
    const auto change = [&](const QString& head, Score (Stakes::*part)() const) {
        return Column{head, 4,
                      [&frame, part](const PlayedTurn& turn) {
                          return signedMoney((stakesOf(frame, turn).*part)());
                      },
                      signedMoney(moneyInAll(frame, part))};
    };
    const Column skilled = change(Text::tr("skill"), &Stakes::skill);
    const Column lucky = change(Text::tr("luck"), &Stakes::luck);
    if (!wide)
        return {skilled, lucky};
    return {amount(tr("its risk"), &Stakes::risked), amount(tr("least risk"), &Stakes::cheapest),
            skilled, amount(tr("once answered"), &Stakes::answered), lucky};
}

QString CostReview::key(const Frame& /*frame*/) const {
    return tr(
        "A guess risks what the rest of the game could cost. Skill is the least risk, less its own. Luck is what its answer saved.");
}

} // namespace guesswork

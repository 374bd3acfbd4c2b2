#include "text/narration.h"

#include "liar/facts.h"
#include "text/format.h"
#include "text/scores.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

QString emphasised(const QString& text) {
    return QChar(emphasisMark) + text + QChar(emphasisMark);
}

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Frame& frame)
        : frame_(frame), scene_(*frame.scene), setup_(frame.setup()), line_(frame.line()) {}

    QString tell() const {
        if (frame_.comparing())
            return race();
        if (!line_.clash.empty())
            return clashText(setup_, line_.answeredTurns(), line_.clash);
        if (line_.isOver())
            return ending();
        if (const PlayedTurn* turn = line_.openGuess()) {
            if (turn->move.byHand)
                return handGuess(*turn);
            if (turn->move.prediction)
                return join(prediction(*turn), reason(*turn));
            const bool recall = line_.lastAnswered() && scene_.responder == Responder::Class;
            return join(recall ? outcome(*line_.lastAnswered()) : QString(), reason(*turn));
        }
        const PlayedTurn* last = line_.lastAnswered();
        if (!last)
            return join(opening(), invitation());
        if (last->move.byHand)
            return join(wasRuledOut(*last) ? QString() : outcome(*last), handGuess(*last));
        return join(outcome(*last), scene_.guesser == Guesser::Ai ? remark(*last) : invitation());
    }

    static QString preparing() { return tr("Working out the strategy…"); }

private:
    static QString join(const QString& first, const QString& second) {
        //: Two sentences in a row.
        return first.isEmpty() || second.isEmpty() ? first + second
                                                   : tr("%1 %2").arg(first, second);
    }
    bool is(GameKind game) const { return setup_.game == game; }
    QString text(Value value) const { return valueText(setup_, value); }
    QString lit(Value value) const { return emphasised(text(value)); }
    bool wasRuledOut(const PlayedTurn& turn) const {
        return turn.split.branches.size() == 1 && !turn.split.sampled && !is(GameKind::Liar) &&
               !turn.before->allows(turn.move.guess);
    }

    QString opening() const {
        const QString low = numberText(setup_.range.low);
        const QString high = numberText(setup_.range.high);
        const QString codes = countText(frame_.engine->game->secretCount());
        if (scene_.responder == Responder::Adversary)
            return tr("The adversary holds no secret: it gives whichever answer hurts most.");
        const bool byClass = scene_.responder == Responder::Class;
        if (is(GameKind::Code))
            return byClass ? tr("Think of a code of %n peg(s), and write it down.", "", setup_.pegs)
                           : tr("One of %1 codes is hidden.").arg(codes);
        QString hidden = byClass ? tr("Think of a number from %1 to %2.").arg(low, high)
                                 : tr("A number from %1 to %2 is hidden.").arg(low, high);
        if (is(GameKind::Liar) && setup_.lies > 0)
            return join(hidden, tr("Up to %n answer(s) may be false.", "", setup_.lies));
        if (is(GameKind::Pay))
            return join(hidden, tr("A wrong guess costs its own value."));
        return hidden;
    }

    QString invitation() const {
        if (scene_.guesser == Guesser::Predict)
            return tr("What will the AI try next?");
        if (scene_.guesser == Guesser::Student)
            return is(GameKind::Code) ? tr("Type a code, or click its pegs.")
                                      : tr("Type a number, or click one.");
        return tr("Press Space to begin.");
    }

    QString reason(const PlayedTurn& turn) const {
        if (is(GameKind::Liar))
            return liarReason(turn);
        if (turn.before->remaining() == 1)
            return tr("Only %1 is left, and it still has to be guessed.").arg(lit(turn.move.guess));
        return is(GameKind::Code) ? codeReason(turn) : numberReason(turn);
    }

    QString numberReason(const PlayedTurn& turn) const {
        const Range span = turn.before->span();
        const Value guess = turn.move.guess;
        const QString below = countText(guess - span.low);
        const QString above = countText(span.high - guess);
        const auto chance = [&](Answer answer) {
            const Branch* branch = turn.split.find(answer);
            return percentText(branch ? branch->chance : 0);
        };
        const std::string& name = scene_.strategy;
        if (name == "binary")
            return tr("Guess the middle: %1, with %2 below it and %3 above.")
                .arg(lit(guess), below, above);
        if (name == "entropy")
            return tr("Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.")
                .arg(lit(guess), bitsText(turn.split.bits));
        if (name == "least-informative")
            return tr("Guess %1: its answer is the easiest to foresee, and so is worth the least, %2 bits.")
                .arg(lit(guess), bitsText(turn.split.bits));
        if (name == "random")
            return tr("Chance picks %1, with %2 below it and %3 above.")
                .arg(lit(guess), below, above);
        if (name == "linear")
            return tr("Guess the lowest number left: %1, with %2 above it.").arg(lit(guess), above);
        if (name == "median")
            return tr("Guess %1, which halves the odds: %2 below it and %3 above.")
                .arg(lit(guess), chance(Answer::Lower), chance(Answer::Higher));
        if (name == "optimal")
            return tr("Guess %1, the root of the tree with the lowest average: %2 below it and %3 above.")
                .arg(lit(guess), chance(Answer::Lower), chance(Answer::Higher));
        if (name == "min-cost")
            return tr("Guess %1: whatever the answers, the rest of the game costs at most %2.")
                .arg(lit(guess), moneyText(frame_.engine->costs->costOfGuess(span, guess)));
        return join(
            tr("The tree says %1, with %2 below it and %3 above.").arg(lit(guess), below, above),
            frame_.editsTree() ? tr("Type, click or press ↑ ↓ to change it.") : QString());
    }

    QString liarReason(const PlayedTurn& turn) const {
        const QString question = tr("Is it greater than %1?").arg(lit(turn.move.guess));
        const VolumeSplit volumes = volumeSplit(*turn.before, turn.move.guess);
        if (scene_.strategy == "volume")
            return join(question, tr("That splits the volume most evenly: %1 for no, %2 for yes.")
                                      .arg(percentText(volumes.no / (volumes.no + volumes.yes)),
                                           percentText(volumes.yes / (volumes.no + volumes.yes))));
        if (scene_.strategy == "repeat")
            return join(question,
                        line_.lastAnswered() && line_.lastAnswered()->move.guess == turn.move.guess
                            ? tr("The last answer may have been a lie, so ask again.")
                            : tr("That is the middle of what is left."));
        return join(question, tr("No other question has a shorter worst case."));
    }

    QString codeReason(const PlayedTurn& turn) const {
        const QString guess = lit(turn.move.guess);
        Count largest = 0;
        double expected = 0;
        for (const Branch& branch : turn.split.branches) {
            largest = std::max(largest, branch.count);
            expected += branch.chance * static_cast<double>(branch.count);
        }
        const std::string& name = scene_.strategy;
        if (name == "minimax")
            return tr("Guess %1: at worst it leaves %2 code(s), and no guess does better.", "",
                      pluralOf(largest))
                .arg(guess, countText(largest));
        if (name == "entropy")
            return tr("Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.")
                .arg(guess, bitsText(turn.split.bits));
        if (name == "most-parts")
            return tr("Guess %1: it can get %2 different answers, and no guess gets more.")
                .arg(guess, countText(static_cast<Count>(turn.split.branches.size())));
        if (name == "expected-size")
            return tr("Guess %1: it leaves the fewest codes on average, %2.")
                .arg(guess, decimalText(expected, 1));
        if (name == "first-consistent")
            return tr("Guess %1, the lowest code that fits every answer so far.").arg(guess);
        if (name == "genetic")
            return tr("Guess %1, bred until it fits every answer so far.").arg(guess);
        return tr("Chance picks %1 from the codes that still fit.").arg(guess);
    }

    QString prediction(const PlayedTurn& turn) const {
        if (turn.move.prediction == turn.move.guess)
            return tr("Well predicted!");
        if (turn.predictionBits == 0 && !turn.before->allows(turn.move.prediction.value_or(0)))
            return tr("You predicted %1, which was already ruled out.")
                .arg(text(turn.move.prediction.value_or(0)));
        return tr("You predicted %1, worth %2 bits.")
            .arg(text(turn.move.prediction.value_or(0)), bitsText(turn.predictionBits));
    }

    QString handGuess(const PlayedTurn& turn) const {
        const QString guess = emphasised(guessText(setup_, turn.move.guess));
        if (wasRuledOut(turn))
            return tr("%1 was already ruled out: the guess counts, but its answer teaches nothing.")
                .arg(guess);
        if (turn.split.bits >= turn.best.bits * (1 - 1e-9))
            return tr("%1 promised %2 bits, and no guess promised more.")
                .arg(guess, bitsText(turn.split.bits));
        return tr("%1 promised %2 bits; the best guess, %3, promised %4.")
            .arg(guess, bitsText(turn.split.bits), guessText(setup_, turn.best.guess),
                 bitsText(turn.best.bits));
    }

    QString outcome(const PlayedTurn& turn) const {
        const Answer answer = turn.turn().answer;
        const QString guess = text(turn.move.guess);
        const Count left = turn.after->remaining().value_or(0);
        if (is(GameKind::Code) && left == 0)
            return tr("%1 scores %2.").arg(guess, emphasised(answerText(answer)));
        const int plural = pluralOf(left);
        if (is(GameKind::Code))
            return tr("%1 scores %2, which leaves %3 code(s).", "", plural)
                .arg(guess, emphasised(answerText(answer)), countText(left));
        const QString said =
            answer == Answer::Higher  ? tr("“Higher than %1” leaves %2 number(s).", "", plural)
            : answer == Answer::Lower ? tr("“Lower than %1” leaves %2 number(s).", "", plural)
            : answer == Answer::Yes
                ? tr("“Yes, greater than %1” leaves %2 number(s).", "", plural)
                : tr("“No, not greater than %1” leaves %2 number(s).", "", plural);
        return said.arg(guess, emphasised(countText(left)));
    }

    QString remark(const PlayedTurn& turn) const {
        if (is(GameKind::Pay))
            return tr("The bill is now %1.").arg(moneyText(turn.score));
        if (scene_.responder == Responder::Adversary)
            return tr("The adversary had no worse answer to give.");
        if (is(GameKind::Liar) && setup_.lies > 0)
            return tr("Those it speaks against sink by one lie.");
        const Branch* branch = turn.branch();
        if (!branch || turn.split.sampled)
            return {};
        if (std::isinf(branch->bits))
            return tr("The odds gave that answer no chance at all.");
        return tr("That answer had a chance of %1, so it brings %2 bits.")
            .arg(percentText(branch->chance), bitsText(branch->bits));
    }

    QString ending() const {
        const Value secret = line_.position()->found().value_or(0);
        const auto turns = static_cast<Count>(line_.answersShown());
        if (is(GameKind::Liar))
            return join(tr("It is %1, found with %2 question(s).", "", pluralOf(turns))
                            .arg(lit(secret), countText(turns)),
                        lies(secret));
        QString found = tr("It is %1, found in %2 guess(es).", "", pluralOf(turns))
                            .arg(lit(secret), countText(turns));
        if (is(GameKind::Pay))
            return join(found, tr("The bill comes to %1.").arg(moneyText(line_.score())));
        if (scene_.responder == Responder::Adversary && is(GameKind::Number) &&
            setup_.odds.kind == OddsKind::Even)
            return join(found, tr("Against the adversary nobody can do it in fewer than %1.")
                                   .arg(guessBound(setup_.range.size())));
        return found;
    }

    QString lies(Value secret) const {
        QStringList numbers;
        for (const std::size_t turn : liesTold(*frame_.engine->game, line_.answeredTurns(), secret))
            numbers << QString::number(turn + 1);
        const QString named = numbers.isEmpty() ? tr("No answer was a lie.")
                                                : tr("The false answer(s): number %1.", "",
                                                     static_cast<int>(numbers.size()))
                                                      .arg(listText(numbers));
        return scene_.responder == Responder::Class
                   ? join(named, tr("More lies than agreed cannot always be noticed."))
                   : named;
    }

    QString race() const {
        const std::vector<Line>& lines = *frame_.lines;
        const auto titleOf = [&](const Line& line) {
            return strategyTitle(frame_.engine->contenders[&line - lines.data()].name);
        };
        if (frame_.beat() == 0 && frame_.awaiting() != Awaiting::Nothing)
            return join(scene_.responder == Responder::Adversary
                            ? tr("Each strategy meets the adversary.")
                            : tr("All strategies look for the same secret."),
                        tr("Press Space to begin."));
        if (frame_.awaiting() == Awaiting::Nothing) {
            const Line& winner = *std::ranges::min_element(lines, {}, &Line::score);
            const QString score = scoreText(setup_, winner.score());
            if (std::ranges::count(lines, winner.score(), &Line::score) > 1)
                return tr("A tie, with a score of %1. One game proves little, so repeat it.")
                    .arg(emphasised(score));
            return tr("%1 wins, with a score of %2. One game proves little, so repeat it.")
                .arg(emphasised(titleOf(winner)), score);
        }
        QStringList parts;
        for (const Line& line : lines) {
            const auto left = line.position()->remaining();
            if (line.isOver())
                parts << tr("%1 is done").arg(titleOf(line));
            else if (const PlayedTurn* turn = line.openGuess())
                parts << tr("%1 tries %2")
                             .arg(titleOf(line), emphasised(guessText(setup_, turn->move.guess)));
            else
                parts << tr("%1 has %2 left")
                             .arg(titleOf(line),
                                  emphasised(left ? shortCountText(*left) : tr("many")));
        }
        return parts.join(QStringLiteral("  ·  "));
    }

    const Frame& frame_;
    const Scene& scene_;
    const Setup& setup_;
    const Line& line_;
};

} // namespace

QString narrate(const Frame& frame) {
    return frame.lines ? Narrator(frame).tell() : Narrator::preparing();
}

} // namespace guesswork

#include "model/narration.h"

#include "base/format.h"
#include "game/scores.h"
#include "model/race_text.h"
#include "model/terms.h"

#include <QCoreApplication>

#include <cmath>

namespace guesswork {
namespace {

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Frame& frame)
        : frame_(frame), scene_(*frame.scene), words_(frame.ui().words), line_(frame.line()) {}

    QString tell() const {
        if (!frame_.shows(Figure::Sentence))
            return frame_.conceals() ? invitation() : QString();
        QString sentence = happening();
        if (frame_.beat() == 0 || frame_.beat() > 2 || frame_.comparing() || frame_.isPlain() ||
            !scene_.teaching.note.isEmpty())
            return sentence;
        // The first turn is where the class first meets a game's terms. A lesson explains its own.
        return joined(sentence, meaningsIn(sentence, frame_.ui()).value(0));
    }

    static QString preparing() { return tr("Working out the strategy…"); }

private:
    QString happening() const {
        if (QString key = frame_.beat() == 0 ? keyToEnlarged() : QString(); !key.isEmpty())
            return key;
        if (frame_.comparing())
            return raceText(frame_);
        if (!line_.clash.empty())
            return scene_.play.toldSecret ? wrongAnswers(*scene_.play.toldSecret)
                                          : clashText(scene_, line_.answeredTurns(), line_.clash);
        if (line_.isOver())
            return ending();
        if (const PlayedTurn* turn = line_.openGuess()) {
            if (turn->move.byHand)
                return handGuess(*turn);
            if (turn->move.prediction)
                return joined(prediction(*turn), reason(*turn));
            const bool recall = line_.lastAnswered() && scene_.play.responder == Responder::Class;
            return joined(recall ? outcome(*line_.lastAnswered()) : QString(), reason(*turn));
        }
        const PlayedTurn* last = line_.lastAnswered();
        if (!last)
            return joined(opening(), invitation());
        if (last->move.byHand)
            return joined(wasRuledOut(*last) ? QString() : outcome(*last), handGuess(*last));
        return joined(outcome(*last),
                      scene_.play.guesser == Guesser::Ai ? remark(*last) : invitation());
    }

    QString text(Value guess) const { return guessText(scene_, guess); }

    QString outcome(const PlayedTurn& turn) const {
        if (frame_.shows(Figure::Left))
            return words_.outcome(frame_, turn);
        if (QString own = words_.outcomeWithoutCounts(frame_, turn); !own.isEmpty())
            return own;
        return tr("The answer to %1 is “%2”.")
            .arg(guessLabel(scene_, turn.move.guess),
                 emphasised(answerText(scene_, turn.turn().answer)));
    }

    QString bareGuess(const PlayedTurn& turn) const {
        return frame_.ui().scoring.announce(
            words_.labels(scene_).guessInTree.arg(emphasised(text(turn.move.guess))));
    }

    QString reason(const PlayedTurn& turn) const {
        const QString guess = emphasised(text(turn.move.guess));
        if (!turn.byStrategy)
            return joined(wasRuledOut(turn) ? ruledOutText(turn) : bareGuess(turn),
                          tr("“%1” would not choose it here.")
                              .arg(strategyTitle(scene_, scene_.play.strategy)));
        if (frame_.ui().notation.secretNamed(turn.move.guess) && turn.before->remaining() == 1 &&
            frame_.shows(Figure::Left))
            return tr("Only %1 is left, and it still has to be guessed.").arg(guess);
        const QString why =
            frame_.ui().strategy(scene_.play.strategy).sentence.tell({frame_, turn, guess});
        return why.isEmpty() ? bareGuess(turn) : why;
    }

    bool isRuledOut(const Position& position, Value guess) const {
        const auto secret = frame_.ui().notation.secretNamed(guess);
        return secret && !position.allows(*secret);
    }

    bool wasRuledOut(const PlayedTurn& turn) const {
        return turn.split.branches.size() == 1 && !turn.split.sampled &&
               isRuledOut(*turn.before, turn.move.guess);
    }

    QString ruledOutText(const PlayedTurn& turn) const {
        return tr("%1 was already ruled out: the guess counts, but its answer teaches nothing.")
            .arg(emphasised(guessLabel(scene_, turn.move.guess)));
    }

    /// How to read a panel that fills the window and shows no single game.
    QString keyToEnlarged() const {
        const std::optional<PanelId> enlarged = frame_.enlarged();
        if (enlarged == PanelId::Histogram)
            return tr("Each bar is the share of the games that ended with that score.");
        if (enlarged == PanelId::Growth && frame_.comparing())
            return scene_.view.growthLog
                       ? tr("Equal steps to the right multiply the number of secrets by the same factor.")
                       : tr("The lower a line stays, the better its strategy copes with a larger game.");
        for (const OwnPanel& panel : frame_.ui().panels)
            if (panel.id == enlarged && panel.key)
                return panel.key(frame_);
        return {};
    }

    QString opening() const {
        return scene_.play.responder == Responder::Adversary
                   ? tr("The adversary holds no secret: it gives whichever answer hurts most.")
                   : words_.opening(frame_);
    }

    QString wrongAnswers(Value secret) const {
        QStringList rows;
        for (const std::size_t row : line_.clash) {
            const Turn turn = line_.turns[row]->turn();
            rows << tr("answer %1 should be “%2”, not “%3”")
                        .arg(QString::number(row + 1),
                             emphasised(answerText(
                                 scene_, frame_.engine->game->truthfulAnswer(secret, turn.guess))),
                             answerText(scene_, turn.answer));
        }
        return tr("With the secret %1, %2.").arg(secretText(scene_, secret), rows.join(tr("; ")));
    }

    QString invitation() const {
        if (scene_.play.guesser == Guesser::Predict)
            return tr("What will the AI try next?");
        if (frame_.isForHandout)
            return {};
        if (scene_.play.guesser == Guesser::Student)
            return words_.labels(scene_).invitation;
        // In a lesson the note says what to do, and the key is the clicker's.
        return scene_.teaching.note.isEmpty() ? tr("Press Space to begin.") : QString();
    }

    QString prediction(const PlayedTurn& turn) const {
        if (turn.move.prediction == turn.move.guess)
            return tr("Well predicted!");
        if (turn.predictionBits == 0 && isRuledOut(*turn.before, turn.move.prediction.value_or(0)))
            return tr("You predicted %1, which was already ruled out.")
                .arg(text(turn.move.prediction.value_or(0)));
        if (!frame_.shows(Figure::Bits))
            return tr("You predicted %1.").arg(text(turn.move.prediction.value_or(0)));
        return tr("You predicted %1, worth %2 bits.")
            .arg(text(turn.move.prediction.value_or(0)), bitsText(turn.predictionBits));
    }

    QString handGuess(const PlayedTurn& turn) const {
        if (wasRuledOut(turn))
            return ruledOutText(turn);
        const QString judged = frame_.ui().review.remark(frame_, turn);
        return judged.isEmpty() && line_.openGuess() ? bareGuess(turn) : judged;
    }

    QString remark(const PlayedTurn& turn) const {
        if (QString own = words_.remark(frame_, turn); !own.isEmpty())
            return own;
        if (turn.byAdversary)
            return line_.answersShown() == 1 ? tr("The adversary had no worse answer to give.")
                                             : QString();
        const Branch* branch = turn.branch();
        // With even odds, its chance says how many are left.
        if (!branch || turn.split.sampled || !frame_.shows(Figure::Bits) ||
            !frame_.shows(Figure::Left))
            return {};
        if (std::isinf(branch->bits))
            return tr("The odds gave that answer no chance at all.");
        return tr("That answer had a chance of %1: a surprise of %2 bits.")
            .arg(percentText(branch->chance), bitsText(branch->bits));
    }

    QString ending() const {
        if (const QString own = words_.ending(frame_); !own.isEmpty())
            return joined(own, words_.epilogue(frame_));
        const Value secret = line_.position()->found().value_or(0);
        const auto turns = static_cast<Count>(line_.answersShown());
        return joined(frame_.ui().scoring.found(emphasised(secretText(scene_, secret)), turns),
                      words_.epilogue(frame_));
    }

    const Frame& frame_;
    const Scene& scene_;
    const Words& words_;
    const Line& line_;
};

} // namespace

QString clashText(const Scene& scene, std::span<const Turn> turns,
                  std::span<const std::size_t> clash) {
    std::vector<Turn> clashing;
    for (const std::size_t index : clash)
        clashing.push_back(turns[index]);
    return scene.play.game->words.clash(scene, clashing);
}

QString narrate(const Frame& frame) {
    if (frame.stepsWorking() && frame.shows(Figure::Sentence))
        return frame.working().tell(frame.workingShown());
    return frame.lines ? Narrator(frame).tell() : Narrator::preparing();
}

} // namespace guesswork

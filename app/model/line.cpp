#include "model/line.h"

#include "shared/clash.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

std::optional<double> PlayedTurn::luck() const {
    if (!branch() || std::isinf(branch()->bits))
        return std::nullopt;
    return branch()->bits - split.bits;
}

Count Line::beatsPlayed() const {
    const auto beats = 2 * static_cast<Count>(turns.size());
    return turns.empty() || turns.back()->after ? beats : beats - 1;
}

const PlayedTurn* Line::openGuess() const {
    return beat % 2 == 1 ? turns[answersShown()].get() : nullptr;
}

const PlayedTurn* Line::lastAnswered() const {
    return beat >= 2 ? turns[answersShown() - 1].get() : nullptr;
}

const PositionPtr& Line::position() const {
    const PlayedTurn* last = lastAnswered();
    if (!last)
        return start;
    return last->contradicts ? last->before : last->after;
}

bool Line::followsStrategy() const {
    return std::ranges::all_of(std::span(turns).first(guessesShown()),
                               [](const auto& turn) { return turn->byStrategy; });
}

std::vector<Turn> Line::answeredTurns() const {
    std::vector<Turn> answered;
    for (std::size_t index = 0; index < answersShown(); ++index)
        answered.push_back(turns[index]->turn());
    return answered;
}

std::vector<Move> Line::moves() const {
    std::vector<Move> all;
    all.reserve(turns.size());
    for (const auto& turn : turns)
        all.push_back(turn->move);
    return all;
}

namespace {

class LineBuilder {
public:
    LineBuilder(const Engine& engine, const Contender& contender, const Scene& scene,
                const Task& task)
        : engine_(engine), contender_(contender), scene_(scene), task_(task),
          comparing_(scene.view.page == Page::Compare) {}

    Line build(const Line* previous) {
        line_.key = scene_.play.key();
        line_.start = previous ? previous->start : engine_.game->start();
        if (!(scene_.play.responder == Responder::Adversary || classAnswers()))
            line_.secret = scene_.play.secret.value_or(engine_.game->drawSecret(scene_.play.seed));

        if (!comparing_)
            replay(scene_.play.moves, previous);
        else if (previous && previous->key == line_.key)
            replay(previous->moves(), previous);

        // A jump in the tree can lead to where the hidden secret is not.
        if (line_.secret && !contradicted() && !front()->allows(*line_.secret))
            line_.secret = front()->drawCandidate(scene_.play.seed, task_);
        if (line_.secret)
            keeper_ =
                secretKeeper(engine_.game, *line_.secret, scene_.play.seed, scene_.play.lieAt);

        while (line_.beatsPlayed() < scene_.view.beat && playOneBeat())
            task_.check();

        line_.beat = std::clamp<Count>(scene_.view.beat, 0, line_.beatsPlayed());
        line_.bitsLeft = line_.position()->bitsLeft(task_);
        if (line_.lastAnswered() && line_.lastAnswered()->contradicts)
            line_.clash =
                scene_.play.toldSecret
                    ? liesTold(*engine_.game, line_.answeredTurns(), *scene_.play.toldSecret)
                    : findClash(*engine_.game, line_.answeredTurns(), task_);
        return std::move(line_);
    }

private:
    bool classAnswers() const { return scene_.play.responder == Responder::Class && !comparing_; }
    bool contradicted() const { return !line_.turns.empty() && line_.turns.back()->contradicts; }
    bool awaitsAnswer() const { return line_.beatsPlayed() % 2 == 1; }
    bool ended() const { return contradicted() || front()->found(); }

    const PositionPtr& front() const {
        if (line_.turns.empty())
            return line_.start;
        return awaitsAnswer() ? line_.turns.back()->before : line_.turns.back()->after;
    }

    void replay(const std::vector<Move>& moves, const Line* previous) {
        for (const Move& move : moves) {
            Q_ASSERT(!awaitsAnswer()); // Only the last move can lack its answer.
            if (ended())
                return;
            task_.check();
            const PlayedTurn* known = knownTurn(previous, move);
            if (known && known->move == move) {
                line_.turns.push_back(previous->turns[line_.turns.size()]);
                if (move.answer)
                    history_.push_back({move.guess, *move.answer});
                continue;
            }
            addGuess(move, known ? known->byStrategy : isStrategys(move));
            if (move.answer)
                addAnswer(*move.answer, true, isAdversarys(move));
        }
    }

    /// The turn of an earlier line that has this guess at the place where the line now ends.
    const PlayedTurn* knownTurn(const Line* previous, const Move& move) const {
        if (!previous || line_.turns.size() >= previous->turns.size() ||
            previous->key.seed != line_.key.seed || previous->key.responder != line_.key.responder)
            return nullptr;
        const PlayedTurn& turn = *previous->turns[line_.turns.size()];
        return turn.before == front() && turn.move.guess == move.guess &&
                       turn.move.byHand == move.byHand
                   ? &turn
                   : nullptr;
    }

    bool isStrategys(const Move& move) const {
        return !move.byHand &&
               contender_.strategy->guess(*front(), scene_.play.seed, task_) == move.guess;
    }

    bool isAdversarys(const Move& move) const {
        return scene_.play.responder == Responder::Adversary && !move.byHand &&
               contender_.adversary->answer(*front(), history_, move.guess, task_) == move.answer;
    }

    bool playOneBeat() {
        if (awaitsAnswer()) {
            if (classAnswers())
                return false;
            const Move& move = line_.turns.back()->move;
            const AnswererPtr answerer = keeper_       ? keeper_
                                         : move.byHand ? adversary(engine_.game, nullptr)
                                                       : contender_.adversary;
            const auto answer = answerer->answer(*front(), history_, move.guess, task_);
            if (answer)
                addAnswer(*answer, false, answerer == contender_.adversary);
            return answer.has_value();
        }
        if (ended() || (scene_.play.guesser == Guesser::Student && !comparing_))
            return false;
        addGuess({.guess = checkedGuess(*engine_.game, *contender_.strategy, *front(), history_,
                                        scene_.play.seed, task_),
                  .prediction = std::exchange(prediction_, std::nullopt)},
                 true);
        return true;
    }

    void addGuess(Move move, bool byStrategy) {
        move.answer.reset();
        PlayedTurn turn{move, front(), front()->split(move.guess, task_)};
        turn.byStrategy = byStrategy;
        if (move.byHand)
            turn.best = front()->bestGuesses(1, task_).at(0);
        if (move.prediction)
            turn.predictionBits = front()->split(*move.prediction, task_).information;
        turn.score = line_.turns.empty() ? 0 : line_.turns.back()->score;
        line_.turns.push_back(std::make_shared<PlayedTurn>(std::move(turn)));
    }

    void addAnswer(Answer answer, bool mayContradict, bool byAdversary) {
        auto turn = std::make_shared<PlayedTurn>(*line_.turns.back());
        turn->move.answer = answer;
        turn->byAdversary = byAdversary;
        turn->after = turn->before->after(turn->turn());
        turn->contradicts = mayContradict && !turn->after->isPossible(task_);
        turn->score += turn->contradicts ? 0 : engine_.game->cost(turn->turn());
        history_.push_back(turn->turn());
        line_.turns.back() = std::move(turn);
    }

    const Engine& engine_;
    const Contender& contender_;
    const Scene& scene_;
    const Task& task_;
    bool comparing_;
    std::optional<Value> prediction_ = scene_.play.prediction;
    Line line_;
    std::vector<Turn> history_;
    AnswererPtr keeper_;
};

} // namespace

std::vector<Line> playLines(const Engine& engine, const Scene& scene,
                            const std::vector<Line>& previous, const Task& task) {
    std::vector<Line> lines;
    for (const Contender& contender : engine.contenders) {
        const Line* earlier = lines.size() < previous.size() ? &previous[lines.size()] : nullptr;
        lines.push_back(LineBuilder(engine, contender, scene, task).build(earlier));
    }
    return lines;
}

} // namespace guesswork

#include "shared/series_player.h"

#include "shared/catalogue.h"
#include "shared/random.h"
#include "shared/referee.h"
#include "shared/shortcuts.h"

namespace guesswork {
namespace {

constexpr Count mostTreeBytes = Count{48} << 20;

} // namespace

/// One game under way, answered as secretKeeper() would.
class SeriesPlayer::Progress {
public:
    explicit Progress(const Game& game) : game_(game), deceit_(deceitOf(game.setup())) {}

    void begin(const Batch& batch, Count index) {
        seed_ = seedOfGame(batch.seed, index);
        secret_ = batch.secrets == SecretOrder::Random
                      ? game_.drawSecret(seed_)
                      : game_.secretAt(index % game_.secretCount());
        liesLeft_ = deceit_.mostLies;
        score_ = 0;
        history_.clear();
    }

    Turn ask(Value guess) {
        Turn turn{guess, game_.truthfulAnswer(secret_, guess)};
        if (liesLeft_ > 0 && deceit_.liesAt(seed_, history_.size())) {
            turn.answer = lieInsteadOf(turn.answer);
            --liesLeft_;
        }
        score_ += game_.cost(turn);
        history_.push_back(turn);
        return turn;
    }

    Value secret() const { return secret_; }
    Seed seed() const { return seed_; }
    Score score() const { return score_; }
    std::span<const Turn> history() const { return history_; }

private:
    const Game& game_;
    Deceit deceit_;
    Seed seed_ = 0;
    Value secret_ = 0;
    int liesLeft_ = 0;
    Score score_ = 0;
    std::vector<Turn> history_;
};

SeriesPlayer::SeriesPlayer(GamePtr game, StrategyPtr strategy)
    : game_(std::move(game)), strategy_(std::move(strategy)), start_(game_->start()),
      keepsDecisions_(strategy_->isFixed() && !endsInDoubt(game_->setup().game)) {
    const std::vector<Answer> answers = game_->answers();
    slotOf_.resize(static_cast<std::size_t>(answers.back()) + 1);
    for (const Answer answer : answers)
        slotOf_[static_cast<std::size_t>(answer)] = static_cast<std::uint16_t>(slots_++);
}

Count SeriesPlayer::play(const Batch& batch, Count first, std::span<Score> scores,
                         const Task& task) {
    const auto* shortcuts = dynamic_cast<const Shortcuts*>(strategy_.get());
    if (shortcuts && shortcuts->playBlock(batch, first, scores, task))
        return 0;
    Progress progress(*game_);
    Count wrong = 0;
    for (Score& score : scores) {
        progress.begin(batch, first++);
        wrong += playGame(progress, task) ? 0 : 1;
        score = progress.score();
    }
    return wrong;
}

bool SeriesPlayer::playGame(Progress& progress, const Task& task) {
    PositionPtr position = keepsDecisions_ ? followDecisions(progress, task) : start_;
    while (position && !position->found()) {
        task.check();
        position = position->after(progress.ask(checkedGuess(
            *game_, *strategy_, *position, progress.history(), progress.seed(), task)));
    }
    return !position || position->found() == progress.secret();
}

/// Returns the position at which the tree could grow no further, or null if the game ended first.
PositionPtr SeriesPlayer::followDecisions(Progress& progress, const Task& task) {
    Decision* decision = root_.load(std::memory_order_acquire);
    if (!decision)
        decision = decide(root_, start_, {}, task);
    while (decision != &gameOver_) {
        task.check();
        const Turn turn = progress.ask(decision->guess);
        Link& link = decision->next[slotOf_[static_cast<std::size_t>(turn.answer)]];
        if (Decision* known = link.load(std::memory_order_acquire)) {
            decision = known;
            continue;
        }
        PositionPtr position = decision->position->after(turn);
        if (bytesUsed_ >= mostTreeBytes)
            return position;
        decision = decide(link, position, progress.history(), task);
    }
    return nullptr;
}

SeriesPlayer::Decision* SeriesPlayer::decide(Link& link, const PositionPtr& position,
                                             std::span<const Turn> history, const Task& task) {
    if (position->found()) {
        link = &gameOver_;
        return &gameOver_;
    }
    // Two threads may search the same position: waiting instead could not be cancelled.
    const Value guess = checkedGuess(*game_, *strategy_, *position, history, 0, task);
    const Count bytes = bytesOf(*position);
    const std::scoped_lock lock(growing_);
    if (!link) {
        link = &decisions_.emplace_back(Decision{position, guess, std::vector<Link>(slots_)});
        bytesUsed_ += bytes;
    }
    return link;
}

/// A rough figure.
Count SeriesPlayer::bytesOf(const Position& position) const {
    constexpr Count bytesOfPosition = 256;
    constexpr Count sampleSize = 4096;
    const Count listed = moduleOf(game_->setup().game).listsCandidates
                             ? position.remaining().value_or(sampleSize)
                             : 0;
    return bytesOfPosition +
           static_cast<Count>(sizeof(Decision) + slots_ * sizeof(Link) + listed * sizeof(Value));
}

} // namespace guesswork

#include "code/position.h"

#include "code/code_search.h"
#include "code/guess_search.h"
#include "code/turn_random.h"
#include "guesswork/error.h"
#include "shared/computed_once.h"
#include "shared/split.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

class ListedPosition final : public CodePosition {
public:
    ListedPosition(CodeBoardPtr board, std::vector<Turn> turns, std::vector<PackedCode> codes)
        : CodePosition(std::move(board), std::move(turns)), fitting_{std::move(codes)} {
        fitting_.total = std::ssize(fitting_.codes);
    }

    const FittingCodes& fitting(const Task& /*task*/) const override { return fitting_; }
    bool isPossible(const Task& /*task*/) const override { return fitting_.total > 0; }
    std::optional<Count> remaining() const override { return fitting_.total; }

    PositionPtr after(Turn turn) const override {
        const PackedCode guess = packGuess(turn.guess);
        const int pegs = board().setup.pegs;
        std::vector<PackedCode> codes;
        for (const PackedCode& secret : fitting_.codes)
            if (packedAnswer(pegs, secret, guess) == turn.answer)
                codes.push_back(secret);
        return std::make_shared<ListedPosition>(sharedBoard(), turnsWith(turn), std::move(codes));
    }

private:
    FittingCodes fitting_;
};

class UnlistedPosition final : public CodePosition {
public:
    UnlistedPosition(CodeBoardPtr board, std::vector<Turn> turns)
        : CodePosition(std::move(board), std::move(turns)) {}

    const FittingCodes& fitting(const Task& task) const override {
        return fitting_.get(task, [&] { return sampleFittingCodes(board().setup, turns(), task); });
    }

    bool isPossible(const Task& task) const override {
        return possible_.get(
            task, [&] { return lowestFittingCode(board().setup, turns(), task).has_value(); });
    }

    std::optional<Count> remaining() const override {
        return found() ? std::optional<Count>(1) : std::nullopt;
    }

    PositionPtr after(Turn turn) const override {
        packGuess(turn.guess);
        return std::make_shared<UnlistedPosition>(sharedBoard(), turnsWith(turn));
    }

private:
    ComputedOnce<FittingCodes> fitting_;
    ComputedOnce<bool> possible_;
};

} // namespace

CodePosition::CodePosition(CodeBoardPtr board, std::vector<Turn> turns)
    : board_(std::move(board)), turns_(std::move(turns)) {}

PackedCode CodePosition::packGuess(Value guess) const {
    if (!isCode(board_->setup, guess))
        throw Error(Problem::BadGuess, guess);
    return packCode(board_->setup.pegs, guess);
}

std::vector<Turn> CodePosition::turnsWith(Turn turn) const {
    std::vector<Turn> turns(turns_.size() + 1, turn);
    std::ranges::copy(turns_, turns.begin());
    return turns;
}

std::optional<Value> CodePosition::found() const {
    const auto win = std::ranges::find(turns_, pegAnswer(board_->setup.pegs, 0), &Turn::answer);
    return win != turns_.end() && allows(win->guess) ? std::optional(win->guess) : std::nullopt;
}

double CodePosition::bitsLeft(const Task& task) const {
    return std::log2(static_cast<double>(std::max<Count>(fitting(task).total, 1)));
}

bool CodePosition::allows(Value secret) const {
    return isCode(board_->setup, secret) && std::ranges::all_of(turns_, [&](const Turn& turn) {
               return plainAnswer(board_->setup.pegs, secret, turn.guess) == turn.answer;
           });
}

Value CodePosition::drawCandidate(Seed seed, const Task& task) const {
    const std::vector<PackedCode>& codes = fitting(task).codes;
    if (codes.empty())
        return codeAt(board_->setup, 0);
    return codes[randomAfter(turns_, seed).below(std::ssize(codes))].code;
}

Split CodePosition::split(Value guess, const Task& task) const {
    const PackedCode packed = packGuess(guess);
    const FittingCodes& secrets = fitting(task);
    const int pegs = board_->setup.pegs;
    AnswerCounts counts{};
    for (const PackedCode& secret : secrets.codes)
        ++counts[static_cast<std::size_t>(packedAnswer(pegs, secret, packed))];

    std::vector<Branch> branches;
    branches.reserve(board_->answers.size());
    for (const Answer answer : board_->answers) {
        Count count = counts[static_cast<std::size_t>(answer)];
        if (secrets.isSample()) {
            // Whether the guess can win needs no estimate.
            count = answer == pegAnswer(pegs, 0)
                        ? Count{allows(guess)}
                        : count * secrets.total / std::ssize(secrets.codes);
        }
        branches.push_back({answer, count});
    }
    Split result = evenSplit(std::move(branches));
    result.sampled = secrets.isSample();
    return result;
}

std::span<const PackedCode> CodePosition::guesses(const Task& task) const {
    return board_->isListed() ? board_->codes : fitting(task).codes;
}

Count CodePosition::guessCount(const Task& task) const {
    return std::ssize(guesses(task));
}

Value CodePosition::guessAt(Count index, const Task& task) const {
    return guesses(task)[index].code;
}

std::vector<RatedGuess> CodePosition::bestGuesses(Count most, const Task& task) const {
    const FittingCodes& secrets = fitting(task);
    if (secrets.codes.empty())
        return {};
    std::vector<RatedGuess> best = codesByBits(*board_, turns_, secrets.codes, most, task);
    if (secrets.isSample()) {
        // A guess from the sample is far likelier to win there than on the whole board.
        for (RatedGuess& rated : best) {
            task.check();
            rated = {rated.guess, split(rated.guess, task).bits};
        }
        std::ranges::stable_sort(best, std::ranges::greater(), &RatedGuess::bits);
    }
    return best;
}

PositionPtr startingCodePosition(const CodeBoardPtr& board) {
    if (board->isListed())
        return std::make_shared<ListedPosition>(board, std::vector<Turn>(), board->codes);
    return std::make_shared<UnlistedPosition>(board, std::vector<Turn>());
}

const CodePosition& asCodePosition(const Position& position) {
    return dynamic_cast<const CodePosition&>(position);
}

} // namespace guesswork

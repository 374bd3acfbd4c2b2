#include "code/guess_search.h"

#include "code/symmetry.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>
#include <tuple>

namespace guesswork {
namespace {

/// With fewer candidates, scoring a guess takes less time than looking for its twin.
constexpr std::size_t fewestForSymmetry = 200;
constexpr SplitCost anyCost = std::numeric_limits<SplitCost>::max();

/// Works out what guesses cost against one set of candidates.
class GuessRater {
public:
    GuessRater(const CodeBoard& board, std::span<const PackedCode> candidates,
               const SplitRating& rating, ScoringPath path)
        : scorer_(board.setup.pegs, board.answers, candidates, path), parts_(board.answers.size()),
          partCosts_(rating.partCosts(std::ssize(candidates))),
          worstPartOnly_(rating.worstPartOnly), largestPart_(largestPartBelow(anyCost)) {}

    /// The cost of a guess that tells nothing.
    SplitCost unsplitCost() const { return partCosts_.back(); }

    /// From now on, guesses that cost this much or more are of no interest.
    void lowerBar(SplitCost cost) {
        bar_ = cost;
        largestPart_ = largestPartBelow(cost);
    }

    /// Calls found(code, cost) for each guess below the bar, in order.
    template <typename Found>
    void rate(std::span<const GuessBlock> blocks, const Task& task, Found found) {
        for (std::size_t index = 0; index < blocks.size() && bar_ > 0; ++index) {
            task.check();
            if (index % 32 == 31)
                task.report(static_cast<double>(index) / static_cast<double>(blocks.size()));
            const GuessBlock& block = blocks[index];
            for (LaneSet kept = scorer_.split(block, largestPart_); kept != 0; kept &= kept - 1) {
                const int lane = std::countr_zero(kept);
                if (const SplitCost cost = costOf(lane); cost < bar_)
                    found(block.guesses[lane].code, cost);
            }
        }
    }

private:
    std::uint32_t largestPartBelow(SplitCost cost) const {
        const auto tooLarge = std::lower_bound(partCosts_.begin() + 1, partCosts_.end(), cost);
        return static_cast<std::uint32_t>(tooLarge - partCosts_.begin() - 1);
    }

    SplitCost costOf(int lane) const {
        SplitCost cost = 0;
        for (std::size_t part = 0; part < parts_; ++part) {
            const SplitCost partCost = partCosts_[scorer_.partSize(lane, part)];
            cost = worstPartOnly_ ? std::max(cost, partCost) : cost + partCost;
        }
        return cost;
    }

    BlockScorer scorer_;
    std::size_t parts_;
    std::vector<SplitCost> partCosts_;
    bool worstPartOnly_;
    std::uint32_t largestPart_;
    SplitCost bar_ = anyCost;
};

/// Its members are in the order of the tie rule.
struct RankedCode {
    SplitCost cost = 0;
    bool cannotWin = false;
    Value code = 0;

    bool operator<(const RankedCode& other) const {
        return std::tie(cost, cannotWin, code) < std::tie(other.cost, other.cannotWin, other.code);
    }
};

/// Gives every code of the board the rank of its twin among the rated ones, which ascend.
std::vector<RankedCode> withTwins(const CodeBoard& board, const CodeSymmetry& symmetry,
                                  std::span<const RankedCode> rated) {
    std::vector<RankedCode> all;
    all.reserve(board.codes.size());
    auto next = rated.begin();
    for (const PackedCode& packed : board.codes) {
        if (next != rated.end() && next->code == packed.code) {
            all.push_back(*next++);
            continue;
        }
        const RankedCode twin =
            *std::ranges::lower_bound(all, symmetry.lowerTwin(packed.code), {}, &RankedCode::code);
        all.push_back({twin.cost, twin.cannotWin, packed.code});
    }
    return all;
}

} // namespace

Value bestRatedCode(const CodeBoard& board, std::span<const Turn> turns,
                    std::span<const PackedCode> candidates, const SplitRating& rating,
                    const Task& task, ScoringPath path) {
    Value best = candidates.front().code;
    if (candidates.size() <= 2)
        return best;

    // Candidates go first, so that only a strictly better guess displaces an earlier one.
    GuessRater rater(board, candidates, rating, path);
    const auto keep = [&](Value code, SplitCost cost) {
        best = code;
        rater.lowerBar(cost);
    };
    const int pegs = board.setup.pegs;
    if (candidates.size() < fewestForSymmetry) {
        rater.rate(blocksOf(pegs, candidates), task.silent(), keep);
        rater.rate(board.blocks, task, keep);
    } else {
        const CodeSymmetry symmetry(board.setup, turns, candidates);
        std::vector<PackedCode> others;
        std::vector<PackedCode> guesses = symmetry.withoutTwins(candidates);
        std::ranges::set_difference(symmetry.withoutTwins(board.codes), guesses,
                                    std::back_inserter(others), {}, &PackedCode::code,
                                    &PackedCode::code);
        guesses.insert(guesses.end(), others.begin(), others.end());
        rater.rate(blocksOf(pegs, guesses), task, keep);
    }
    return best;
}

std::vector<RatedGuess> codesByBits(const CodeBoard& board, std::span<const Turn> turns,
                                    std::span<const PackedCode> candidates, Count most,
                                    const Task& task) {
    GuessRater rater(board, candidates, entropyRating, ScoringPath::Fastest);
    std::vector<RankedCode> ranked;
    const auto keep = [&](Value code, SplitCost cost) {
        const bool canWin = std::ranges::binary_search(candidates, code, {}, &PackedCode::code);
        ranked.push_back({cost, !canWin, code});
    };
    if (board.isListed()) {
        const CodeSymmetry symmetry(board.setup, turns, candidates);
        rater.rate(blocksOf(board.setup.pegs, symmetry.withoutTwins(board.codes)), task, keep);
        ranked = withTwins(board, symmetry, ranked);
    } else {
        rater.rate(blocksOf(board.setup.pegs, candidates), task, keep);
    }

    const auto end = ranked.begin() + std::clamp<Count>(most, 0, std::ssize(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    const double costOfBit = entropyCostOfBit * static_cast<double>(candidates.size());
    std::vector<RatedGuess> best;
    for (auto entry = ranked.begin(); entry != end; ++entry)
        best.push_back(
            {entry->code, static_cast<double>(rater.unsplitCost() - entry->cost) / costOfBit});
    return best;
}

} // namespace guesswork

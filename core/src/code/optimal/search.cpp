#include "code/optimal/search.h"

#include "code/optimal/partition.h"
#include "code/symmetry.h"
#include "shared/parallel.h"

#include <algorithm>
#include <atomic>
#include <boost/container/small_vector.hpp>

namespace guesswork {
namespace {

constexpr TreeCost anyTreeCost = 1 << 30;
/// With fewer, trying a guess takes less time than looking for its twin.
constexpr std::size_t fewestCodesForSymmetry = 12;
/// A smaller search is over before a thread has started.
constexpr std::size_t fewestCodesToShare = 60;
constexpr std::size_t fewestGuessesToShare = 12;

/// For the stretch of a task's progress that begins at `from`.
Task stretchOf(const Task& task, double from, double length) {
    return {task.stop, [&task, from, length](double done) {
                task.report(std::min(from + done * length, 1.0));
            }};
}

} // namespace

struct OptimalSearch::Node {
    CodeSet codes;
    std::span<const Turn> turns; ///< only their guesses count
    bool isRoot = false;         ///< elsewhere any best guess will do, so ties are not explored
    bool hasThreads = false;     ///< no node above has shared out its work
};

/// Ordered as the tie rule has it, and aligned so that an atomic one needs no lock.
struct alignas(8) OptimalSearch::Choice {
    TreeCost cost = 0;
    int guess = -1; ///< none: no guess costs less than the limit

    auto operator<=>(const Choice&) const = default;
};

OptimalSearch::OptimalSearch(const CodeBoard& board, const Task& task, unsigned threads,
                             ScoringPath path)
    : board_(board), table_(board, task), threads_(threads), path_(path) {}

OptimalGuess OptimalSearch::bestGuess(std::span<const Turn> turns,
                                      std::span<const PackedCode> candidates,
                                      const Task& task) const {
    if (candidates.size() <= 2)
        return {candidates.front().code, fullTreeCost(candidates.size(), 1)};
    std::vector<CodeId> codes;
    for (const PackedCode& candidate : candidates)
        codes.push_back(static_cast<CodeId>(
            std::ranges::lower_bound(board_.codes, candidate.code, {}, &PackedCode::code) -
            board_.codes.begin()));
    const CostBound known = memo_.find(codes).value_or(boundByOwnCodes(table_, codes));
    const Choice best =
        choose({codes, turns, true, true}, known.exact ? known.least + 1 : anyTreeCost, task);
    return {board_.codes[best.guess].code, best.cost};
}

/// The best guess if it costs less than the limit, else none at the cost of the limit.
OptimalSearch::Choice OptimalSearch::choose(const Node& node, TreeCost limit,
                                            const Task& task) const {
    task.check();
    Outlook outlook = lookAhead(table_, node.codes, limit, path_);
    std::vector<BoundedGuess>& guesses = outlook.guesses;
    if (node.codes.size() >= fewestCodesForSymmetry && guesses.size() > 1)
        dropTwins(node, guesses);
    std::ranges::stable_sort(guesses, {}, &BoundedGuess::least);

    std::atomic<Choice> best(Choice{limit});
    const auto tryGuess = [&](const Node& here, BoundedGuess next, const Task& inner) {
        Choice rival = best;
        const TreeCost toBeat = rival.cost + (node.isRoot && next.guess < rival.guess ? 1 : 0);
        if (next.least >= toBeat)
            return;
        const Choice own{costOfGuess(here, next.guess, outlook.branches, toBeat, inner),
                         next.guess};
        while (own.cost < toBeat && own < rival && !best.compare_exchange_weak(rival, own)) {
        }
    };
    const bool isLarge = node.hasThreads && node.codes.size() >= fewestCodesToShare;
    if (isLarge && guesses.size() >= fewestGuessesToShare) {
        const Node shared{node.codes, node.turns};
        const Task silent = task.silent();
        forEachInParallel(guesses.size(), threads_, task,
                          [&](std::size_t index) { tryGuess(shared, guesses[index], silent); });
    } else if (isLarge) {
        // The likelier a guess is to be best, the longer it takes.
        double from = 0;
        for (const BoundedGuess& next : guesses) {
            const double length = (1 - from) / (&next == &guesses.back() ? 1 : 2);
            tryGuess(node, next, stretchOf(task, from, length));
            from += length;
        }
    } else {
        for (const BoundedGuess next : guesses)
            tryGuess({node.codes, node.turns}, next, task);
    }
    const Choice choice = best;
    memo_.keep(node.codes, {std::max(choice.cost, outlook.least), choice.guess >= 0});
    return choice;
}

void OptimalSearch::dropTwins(const Node& node, std::vector<BoundedGuess>& guesses) const {
    ColorSet present = 0;
    for (const CodeId code : node.codes)
        present |= colorsIn(board_.codes[code].code, board_.setup.pegs);
    const CodeSymmetry symmetry(board_.setup, node.turns, present);
    std::erase_if(guesses, [&](BoundedGuess next) {
        const Value code = board_.codes[next.guess].code;
        return symmetry.lowerTwin(code) != code;
    });
}

/// Exact if below the limit. It raises the bounds of all parts by cheap means before dear ones,
/// and most guesses reach the limit before any part is searched.
TreeCost OptimalSearch::costOfGuess(const Node& node, CodeId guess, std::size_t branches,
                                    TreeCost limit, const Task& task) const {
    Partition parts(table_, node.codes, guess, branches);
    if (!parts.open().empty() && parts.open().front().codes.size() == node.codes.size())
        return limit;
    const auto least = [&] { return static_cast<TreeCost>(node.codes.size()) + parts.least(); };

    for (Part& part : parts.open()) {
        if (least() >= limit)
            return limit;
        if (part.codes.size() <= branches + 1)
            parts.raise(part, boundByOwnCodes(table_, part.codes));
        if (part.bound.exact)
            continue;
        if (const std::optional<CostBound> known = memo_.find(part.codes)) {
            parts.raise(part, *known);
            part.remembered = true;
        }
    }
    for (Part& part : parts.open()) {
        if (least() >= limit)
            return limit;
        if (part.bound.exact || part.remembered)
            continue;
        parts.raise(part, {lookAhead(table_, part.codes, 0, path_).least, false});
        memo_.keep(part.codes, part.bound);
    }

    boost::container::small_vector<Turn, 8> turns(node.turns.begin(), node.turns.end());
    turns.push_back({board_.codes[guess].code});
    double from = 0;
    for (Part& part : parts.open()) {
        if (least() >= limit)
            return limit;
        if (part.bound.exact)
            continue;
        const Node child{part.codes, {turns.data(), turns.size()}, false, node.hasThreads};
        const TreeCost left = limit - least() + part.bound.least;
        const double length = node.hasThreads ? parts.shareOfWork(part) : 0;
        const Choice choice = node.hasThreads ? choose(child, left, stretchOf(task, from, length))
                                              : choose(child, left, task);
        parts.raise(part, {choice.cost, choice.guess >= 0});
        from += length;
    }
    return least();
}

} // namespace guesswork

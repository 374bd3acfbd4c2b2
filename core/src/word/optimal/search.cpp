#include "word/optimal/search.h"

#include "shared/parallel.h"
#include "word/lexicon.h"

namespace guesswork {
namespace {

/// A smaller search is over before a thread has started.
constexpr std::size_t fewestWordsToShare = 100;
/// The parts of an opening are solved side by side, so only the largest get threads of their own.
constexpr std::size_t mostPartsToShare = 12;

} // namespace

WordSearch::WordSearch(const Lexicon& lexicon, const Task& task, unsigned threads, ScoringPath path)
    : openings_(lexicon.openings), table_(lexicon, path, task), threads_(threads), path_(path) {}

WordId WordSearch::bestGuess(WordIds candidates, const Task& task) const {
    std::vector<Slot> secrets;
    for (const WordId candidate : candidates)
        secrets.push_back(table_.slotOf(candidate));
    std::ranges::sort(secrets);
    if (secrets.size() == table_.secrets())
        return winnerOf(openings_, secrets, task);
    if (secrets.size() == 1)
        return candidates.front();
    const bool isLarge =
        secrets.size() >= std::max(fewestWordsToShare, table_.secrets() / mostPartsToShare);
    if (!isLarge || memo_.find(secrets).value_or(WordBound()).exact)
        return firstOfTheBest(secrets, task);
    Contest contest;
    return winnerOf(contest, secrets, task);
}

/// Finds the least cost, and then the first guess that has it.
WordId WordSearch::firstOfTheBest(SlotSet secrets, const Task& task) const {
    WordProver prover(table_, memo_, path_, task);
    const WordCost limit = prover.leastCost(secrets) + table_.rounding(secrets) + 1;
    for (const auto which : {WordBounds::Guesses::Own, WordBounds::Guesses::Others}) {
        std::vector<WordOption> options = prover.bounds().options(secrets, which, limit);
        std::ranges::sort(options, {}, [&](WordOption next) { return table_.wordIn(next.guess); });
        for (const WordOption next : options)
            if (prover.costOf(secrets, next.guess, limit) < limit)
                return table_.wordIn(next.guess);
    }
    throw std::logic_error("no guess has the least cost");
}

/// Shares the guesses out among the threads, the most promising first.
WordId WordSearch::winnerOf(Contest& contest, SlotSet secrets, const Task& task) const {
    const auto result = [&] { return static_cast<WordId>(contest.standing().best.value()); };
    contest.begin(table_.guesses(), table_.weight(secrets), table_.rounding(secrets));
    if (contest.standing().isProven())
        return result();
    std::vector<WordOption> options =
        WordBounds(table_, path_, task).options(secrets, WordBounds::Guesses::All, anyWordCost);
    const WordOption first = std::ranges::min(options);
    const WordCost mostSaved = 3 * table_.weight(secrets) - first.least;

    const auto entrantOf = [&](WordOption option) {
        return Contest::Entrant{!std::ranges::binary_search(secrets, option.guess),
                                table_.wordIn(option.guess)};
    };
    const auto isOut = [&](WordOption option) {
        const bool out = option.least >= contest.limitFor(entrantOf(option));
        if (out)
            contest.settle(entrantOf(option), {});
        return out;
    };
    const auto run = [&](WordOption option) {
        const WordCost limit = contest.limitFor(entrantOf(option));
        const WordCost cost = option.least < limit
                                  ? WordProver(table_, memo_, path_, task, mostSaved)
                                        .costOf(secrets, option.guess, limit)
                                  : limit;
        contest.settle(entrantOf(option), cost < limit ? std::optional(cost) : std::nullopt);
    };

    // Alone, since any other would be solved in full for want of a cost to beat.
    run(first);
    std::erase_if(options, isOut);
    std::ranges::sort(options);
    const Task overall{task.stop, [&](double) {
                           const OpeningProof now = contest.standing();
                           task.report(static_cast<double>(now.settled) /
                                       static_cast<double>(now.openings));
                       }};
    forEachInParallel(options.size(), threads_, overall,
                      [&](std::size_t index) { run(options[index]); });
    contest.finish();
    task.report(1);
    return result();
}

} // namespace guesswork

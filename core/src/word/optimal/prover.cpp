#include "word/optimal/prover.h"

#include <cmath>

namespace guesswork {
namespace {

/// Their own words settle smaller sets sooner than the memo can be read.
constexpr std::size_t fewestWordsToRecallFirst = 10;
/// In a larger set, the best of its own words is too far from the best of all to be worth solving.
constexpr std::size_t mostWordsToTryOwnFirst = 40;

/// How far a part's true cost is likely to lie above its look-ahead, in proportion.
double slackOf(const WordPart& part) {
    const auto size = static_cast<double>(part.secrets.size());
    return size * size;
}

} // namespace

WordProver::WordProver(const PatternTable& table, SubsetMemo<WordCost>& memo, ScoringPath path,
                       const Task& task, WordCost mostSaved)
    : table_(table), memo_(memo), task_(task), mostSaved_(mostSaved), bounds_(table, path, task) {}

WordCost WordProver::leastCost(SlotSet secrets) {
    WordBound bound = bounds_.byOwnWords(secrets);
    if (!bound.exact)
        bound = memo_.find(secrets).value_or(bound);
    return bound.exact ? bound.least : solve(secrets, bound.least, anyWordCost).least;
}

WordBound WordProver::solve(SlotSet secrets, WordCost least, WordCost limit) {
    using enum WordBounds::Guesses;
    WordCost best = limit;
    // Under a loose limit nearly every guess would be an option.
    const bool ownFirst =
        secrets.size() <= mostWordsToTryOwnFirst && limit - least > table_.weight(secrets) / 2;
    if (ownFirst)
        best = bestOf(secrets, bounds_.options(secrets, Own, best), least, best);
    if (best > least)
        best =
            bestOf(secrets, bounds_.options(secrets, ownFirst ? Others : All, best), least, best);
    const WordBound bound{best, best < limit};
    memo_.keep(secrets, bound);
    return bound;
}

WordCost WordProver::bestOf(SlotSet secrets, std::vector<WordOption> options, WordCost least,
                            WordCost best) {
    if (options.empty())
        return best;
    // The most promising one rules out most others before they are sorted.
    const WordOption first = std::ranges::min(options);
    best = std::min(best, costOf(secrets, first.guess, best));
    std::erase_if(options, [&](WordOption next) { return next.least >= best || next == first; });
    bounds_.dropSinglePeelers(secrets, options);
    std::ranges::sort(options);
    for (const WordOption next : options)
        if (next.least < best && best > least)
            best = std::min(best, costOf(secrets, next.guess, best));
    return best;
}

/// It raises the bounds of all parts by cheap means before dear ones, and most guesses reach the
/// limit before any part is searched.
WordCost WordProver::costOf(SlotSet secrets, Slot guess, WordCost limit) {
    task_.check();
    WordParts parts = bounds_.partsOf(secrets, guess);
    recall(parts, limit);
    lookAhead(parts, limit);
    while (parts.least < limit) {
        std::erase_if(parts.open, [](const WordPart& part) { return part.bound.exact; });
        if (parts.open.empty())
            break;
        deepen(parts, limit);
    }
    return parts.least;
}

void WordProver::recall(WordParts& parts, WordCost limit) {
    for (WordPart& part : parts.open) {
        if (parts.least >= limit)
            return;
        const bool isSmall = part.secrets.size() < fewestWordsToRecallFirst;
        if (isSmall)
            parts.raise(part, bounds_.byOwnWords(part.secrets));
        if (part.bound.exact)
            continue;
        if (const std::optional<WordBound> known = memo_.find(part.secrets)) {
            parts.raise(part, *known);
            part.isLookedAt = true;
        } else if (!isSmall) {
            parts.raise(part, bounds_.byOwnWords(part.secrets));
        }
    }
}

void WordProver::lookAhead(WordParts& parts, WordCost limit) {
    const auto lookAt = [&](WordPart& part) {
        if (parts.least >= limit || part.bound.exact || part.isLookedAt)
            return;
        parts.raise(part, bounds_.lookAhead(part.secrets, limit - parts.least + part.bound.least));
        memo_.keep(part.secrets, part.bound);
    };
    // The largest parts take longest and have a fair bound for free, so they come last.
    auto rest = parts.open.begin();
    for (; rest != parts.open.end() && table_.weight(rest->secrets) > mostSaved_; ++rest)
        parts.raise(*rest, {3 * table_.weight(rest->secrets) - mostSaved_});
    std::for_each(rest, parts.open.end(), lookAt);
    std::for_each(std::reverse_iterator(rest), parts.open.rend(), lookAt);
}

/// The work of raising a bound grows steeply with the rise, so each part is asked for its share of
/// what is missing, and not one for all of it. What the small ones cannot give falls to the larger.
void WordProver::deepen(WordParts& parts, WordCost limit) {
    double slack = 0;
    for (const WordPart& part : parts.open)
        slack += slackOf(part);
    for (auto part = parts.open.rbegin(); part != parts.open.rend() && parts.least < limit;
         ++part) {
        const WordCost missing = limit - parts.least;
        const double share = slackOf(*part) / slack;
        slack -= slackOf(*part);
        const WordCost rise =
            slack == 0 ? missing : std::llround(static_cast<double>(missing) * share);
        if (rise > 0)
            parts.raise(*part, solve(part->secrets, part->bound.least, part->bound.least + rise));
    }
}

} // namespace guesswork

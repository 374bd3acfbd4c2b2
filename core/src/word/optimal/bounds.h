#pragma once

#include "shared/subset_memo.h"
#include "word/optimal/pattern_table.h"

namespace guesswork {

using WordBound = LowerBound<WordCost>;

struct WordOption {
    WordCost least = 0;
    Slot guess = 0;

    auto operator<=>(const WordOption&) const = default;
};

struct WordPart {
    SlotSet secrets;
    WordBound bound;
    bool isLookedAt = false; ///< its bound is at least that of lookAhead(), as far as was needed
};

/// What a guess leaves to be found.
struct WordParts {
    WordCost least = 0;         ///< of the guess and all its parts
    std::vector<WordPart> open; ///< those of three secrets or more, the largest first
    std::vector<Slot> storage;

    void raise(WordPart& part, WordBound bound);
};

/// Lower bounds on the cost of a set of secrets. They rest on this: after a guess, only the
/// heaviest secret of each part can be found at once. So a set of weight W costs at least 2W, plus
/// the weight that collides with a heavier secret, less that of the guess if it can win.
/// For one thread.
class WordBounds {
public:
    WordBounds(const PatternTable& table, ScoringPath path, const Task& task);

    /// From trying only the secrets themselves as guesses, which settles most small sets.
    WordBound byOwnWords(SlotSet secrets);
    /// From trying every guess. It stops at the limit.
    WordBound lookAhead(SlotSet secrets, WordCost limit);

    enum class Guesses { Own, Others, All };
    /// Those that split the set, and whose bound is below the limit.
    std::vector<WordOption> options(SlotSet secrets, Guesses which, WordCost limit);
    /// Drops the guesses that split off just one secret. The most promising guess has been tried.
    void dropSinglePeelers(SlotSet secrets, std::vector<WordOption>& options);

    WordParts partsOf(SlotSet secrets, Slot guess);

private:
    template <typename Visit>
    void forOwnOptions(SlotSet secrets, const WordCost& limit, Visit visit);
    template <typename Visit>
    void forSievedOptions(SlotSet secrets, bool withOwn, const WordCost& limit, Visit visit);
    template <typename Visit>
    void forOptions(SlotSet secrets, Guesses which, const WordCost& limit, Visit visit);

    /// Stops at the limit.
    WordCost collidingWeight(SlotSet secrets, Slot guess, WordCost limit);
    /// Leaves the patterns in given_, and that of the largest part in commonest_.
    std::size_t largestPart(SlotSet secrets, Slot guess);
    WordCost byPeeling(SlotSet secrets);

    const PatternTable& table_;
    ScoringPath path_;
    const Task& task_;
    // By pattern.
    std::vector<std::uint64_t> seenAt_;
    std::vector<std::uint16_t> sizes_; ///< all 0 between calls
    std::uint64_t now_ = 0;
    std::vector<Pattern> given_; ///< by secret of the set
    Pattern commonest_ = 0;
};

} // namespace guesswork

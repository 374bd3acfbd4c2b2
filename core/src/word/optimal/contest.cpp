#include "word/optimal/contest.h"

#include <algorithm>

namespace guesswork {

void Contest::begin(std::size_t words, WordCost weight, WordCost rounding) {
    const std::scoped_lock lock(mutex_);
    isSettled_.resize(words);
    weight_ = weight;
    rounding_ = rounding;
}

WordCost Contest::limitFor(Entrant entrant) const {
    const std::scoped_lock lock(mutex_);
    if (isSettled_[entrant.word])
        return 0;
    // A guess that loses the tie to one that costs no more can never win.
    WordCost limit = least_ + rounding_ + 1;
    for (const Result& leader : leaders_)
        if (leader.entrant < entrant)
            limit = std::min(limit, leader.cost);
    return limit;
}

void Contest::settle(Entrant entrant, std::optional<WordCost> cost) {
    const std::scoped_lock lock(mutex_);
    if (isSettled_[entrant.word])
        return;
    isSettled_[entrant.word] = true;
    ++settled_;
    if (!cost)
        return;
    least_ = std::min(least_, *cost);
    leaders_.insert(std::ranges::upper_bound(leaders_, entrant, {}, &Result::entrant),
                    {*cost, entrant});
    std::erase_if(leaders_, [this](const Result& old) { return old.cost > least_ + rounding_; });
}

void Contest::finish() {
    const std::scoped_lock lock(mutex_);
    isSettled_.assign(isSettled_.size(), true);
    settled_ = std::ssize(isSettled_);
}

OpeningProof Contest::standing() const {
    const std::scoped_lock lock(mutex_);
    if (leaders_.empty())
        return {std::ssize(isSettled_), settled_};
    const Result& best = leaders_.front();
    return {std::ssize(isSettled_), settled_, best.entrant.word,
            static_cast<double>(best.cost) / static_cast<double>(weight_)};
}

} // namespace guesswork

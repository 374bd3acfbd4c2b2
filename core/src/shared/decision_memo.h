#pragma once

#include "guesswork/types.h"

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace guesswork {

/// The guesses that a fixed strategy took long to find, by the turns before them.
/// Safe to share between threads. When it is full it starts again.
class DecisionMemo {
public:
    std::optional<Value> find(std::span<const Turn> turns) const {
        const Key key = keyOf(turns);
        const std::scoped_lock lock(mutex_);
        const auto known = guesses_.find(key);
        return known == guesses_.end() ? std::nullopt : std::optional(known->second);
    }

    void keep(std::span<const Turn> turns, Value guess) {
        const std::scoped_lock lock(mutex_);
        if (guesses_.size() == mostDecisions)
            guesses_.clear();
        guesses_.emplace(keyOf(turns), guess);
    }

private:
    using Key = std::vector<Value>;

    static constexpr std::size_t mostDecisions = 50'000;

    static Key keyOf(std::span<const Turn> turns) {
        Key key;
        key.reserve(turns.size());
        for (const Turn& turn : turns)
            key.push_back(turn.guess << 16 | static_cast<Value>(turn.answer));
        return key;
    }

    mutable std::mutex mutex_;
    std::map<Key, Value> guesses_;
};

} // namespace guesswork

#pragma once

#include "guesswork/game.h"
#include "shared/limits.h"

#include <mutex>
#include <unordered_map>

namespace guesswork {

/// Numbers in a row that may all still be lied about equally often.
struct Stretch {
    Count size = 0;
    int liesLeft = 0; ///< −1 for a gap of numbers that are out
    bool operator==(const Stretch&) const = default;
};

/// A position without its values and weights: all that matters to a strategy.
/// A question is a cut, the count of the shape's numbers that lie at or below it.
using LiarShape = std::vector<Stretch>;

/// Whether the numbers that are out, between those still in, are part of a shape.
enum class Gaps { Squeezed, Kept };

LiarShape shapeOf(const Position& position, Gaps gaps);
LiarShape shapeAfter(const LiarShape& shape, Count cut, Answer answer, Gaps gaps);
Count sizeOf(const LiarShape& shape);
/// The lowest question that makes this cut.
Value questionAt(const Position& position, Count cut, Gaps gaps);

struct ShapeHash {
    std::size_t operator()(const LiarShape& shape) const;
};

/// What has been worked out about shapes, for many threads. It forgets all when it is full.
template <typename Fact>
class ShapeMemo {
public:
    std::optional<Fact> find(const LiarShape& shape) const {
        const std::scoped_lock lock(mutex_);
        const auto entry = facts_.find(shape);
        return entry == facts_.end() ? std::nullopt : std::optional(entry->second);
    }

    void store(const LiarShape& shape, Fact fact) {
        const std::scoped_lock lock(mutex_);
        if (facts_.size() >= mostShapes)
            facts_.clear();
        facts_.insert_or_assign(shape, fact);
    }

private:
    static constexpr std::size_t mostShapes = 200'000;

    mutable std::mutex mutex_;
    std::unordered_map<LiarShape, Fact, ShapeHash> facts_;
};

} // namespace guesswork

#include "liar/shape.h"

#include "liar/position.h"

#include <boost/container_hash/hash.hpp>

#include <algorithm>

namespace guesswork {
namespace {

constexpr int gapMark = -1;

void append(LiarShape& shape, Count size, int liesLeft, Gaps gaps) {
    liesLeft = std::max(liesLeft, gapMark);
    if (size == 0 || (liesLeft == gapMark && (gaps == Gaps::Squeezed || shape.empty())))
        return;
    if (!shape.empty() && shape.back().liesLeft == liesLeft)
        shape.back().size += size;
    else
        shape.push_back({size, liesLeft});
}

} // namespace

LiarShape shapeOf(const Position& position, Gaps gaps) {
    const LiarPosition& liar = LiarPosition::of(position);
    LiarShape shape;
    shape.reserve(liar.runs().size());
    Value next = liar.span().low;
    for (const LieRun& run : liar.runs()) {
        append(shape, run.numbers.low - next, gapMark, gaps);
        append(shape, run.numbers.size(), liar.opponent().lies - run.lies, gaps);
        next = run.numbers.high + 1;
    }
    return shape;
}

LiarShape shapeAfter(const LiarShape& shape, Count cut, Answer answer, Gaps gaps) {
    const int liesBelow = answer == Answer::Yes ? 1 : 0;
    LiarShape next;
    next.reserve(shape.size() + 1);
    for (const Stretch& stretch : shape) {
        const Count below = std::min(cut, stretch.size);
        append(next, below, stretch.liesLeft - liesBelow, gaps);
        append(next, stretch.size - below, stretch.liesLeft - (1 - liesBelow), gaps);
        cut -= below;
    }
    if (!next.empty() && next.back().liesLeft == gapMark)
        next.pop_back();
    return next;
}

Count sizeOf(const LiarShape& shape) {
    Count size = 0;
    for (const Stretch& stretch : shape)
        size += stretch.size;
    return size;
}

Value questionAt(const Position& position, Count cut, Gaps gaps) {
    if (gaps == Gaps::Squeezed) {
        for (const LieRun& run : LiarPosition::of(position).runs()) {
            if (cut <= run.numbers.size())
                return run.numbers.low + cut - 1;
            cut -= run.numbers.size();
        }
    }
    return position.span().low + cut - 1;
}

std::size_t ShapeHash::operator()(const LiarShape& shape) const {
    std::size_t hash = 0;
    for (const Stretch& stretch : shape)
        boost::hash_combine(hash, stretch.size * (mostLies + 2) + stretch.liesLeft);
    return hash;
}

} // namespace guesswork

#include "twenty/facts.h"

#include "twenty/position.h"

namespace guesswork {

ItemSet itemsLeft(const Position& position) {
    return TwentyPosition::of(position).left();
}

ItemSet itemsNeedingLie(const Position& position) {
    return itemsLeft(position) & ~TwentyPosition::of(position).trusted();
}

double chanceOfItems(const Position& position, ItemSet items) {
    const TwentyPosition& twenty = TwentyPosition::of(position);
    const ItemSet left = twenty.left();
    return left == 0 ? 0 : (twenty.weightOf(items & left) / twenty.weightOf(left)).toDouble();
}

HammingReading hammingReading(const Position& position) {
    const TwentyPosition& twenty = TwentyPosition::of(position);
    return twenty.code().read(twenty.received());
}

} // namespace guesswork

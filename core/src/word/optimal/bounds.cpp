#include "word/optimal/bounds.h"

#include "word/optimal/sieve.h"

#include <bit>

namespace guesswork {
namespace {

/// In a smaller set, trying its own words first gives the sieve a low limit for little.
constexpr std::size_t fewestToSieveOwn = 24;

} // namespace

void WordParts::raise(WordPart& part, WordBound bound) {
    if (part.bound.exact || bound.least < part.bound.least)
        return;
    least += bound.least - part.bound.least;
    part.bound = bound;
}

WordBounds::WordBounds(const PatternTable& table, ScoringPath path, const Task& task)
    : table_(table), path_(path), task_(task), seenAt_(table.patterns()), sizes_(table.patterns()),
      given_(table.secrets()) {}

WordCost WordBounds::collidingWeight(SlotSet secrets, Slot guess, WordCost limit) {
    const std::uint64_t now = ++now_;
    WordCost colliding = 0;
    for (const Slot secret : secrets) {
        const bool isTaken = std::exchange(seenAt_[table_.pattern(secret, guess)], now) == now;
        colliding += WordCost{isTaken} * table_.weight(secret);
        if (colliding >= limit)
            break;
    }
    return colliding;
}

std::size_t WordBounds::largestPart(SlotSet secrets, Slot guess) {
    std::uint16_t largest = 0;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        given_[index] = static_cast<Pattern>(table_.pattern(secrets[index], guess));
        if (++sizes_[given_[index]] > largest) {
            ++largest;
            commonest_ = given_[index];
        }
    }
    for (std::size_t index = 0; index < secrets.size(); ++index)
        sizes_[given_[index]] = 0;
    return largest;
}

/// Here and below, a visit may lower the limit.
template <typename Visit>
void WordBounds::forOwnOptions(SlotSet secrets, const WordCost& limit, Visit visit) {
    const WordCost twice = 2 * table_.weight(secrets);
    for (const Slot guess : secrets) {
        const WordCost base = twice - table_.weight(guess);
        if (base >= limit)
            return;
        task_.check();
        if (const WordCost least = base + collidingWeight(secrets, guess, limit - base);
            least < limit)
            visit(WordOption{least, guess});
    }
}

template <typename Visit>
void WordBounds::forSievedOptions(SlotSet secrets, bool withOwn, const WordCost& limit,
                                  Visit visit) {
    const WordCost weight = table_.weight(secrets);
    // Under a guess that splits nothing, all but the first collide.
    const WordCost unsplit = weight - table_.weight(secrets.front());
    auto nextOwn = withOwn ? secrets.begin() : secrets.end();
    const auto allowed = [&] {
        const WordCost won = nextOwn == secrets.end() ? 0 : table_.weight(*nextOwn);
        return std::min(limit - 2 * weight + won, unsplit);
    };
    if (allowed() <= 0)
        return;
    const CollisionSieve sieve(table_, secrets, allowed(), path_);
    CollisionSieve::Survivors survivors;
    const auto offer = [&](std::size_t first, std::size_t lane) {
        const auto guess = static_cast<Slot>(first + lane);
        const WordCost most = allowed();
        const WordCost colliding =
            sieve.isExact() ? survivors.colliding[lane] : collidingWeight(secrets, guess, most);
        if (colliding >= most)
            return;
        const bool isOwn = guess <= secrets.back() && std::ranges::binary_search(secrets, guess);
        const WordCost least = 2 * weight + colliding - (isOwn ? table_.weight(guess) : 0);
        if (least < limit && (withOwn || !isOwn))
            visit(WordOption{least, guess});
    };
    for (std::size_t first = 0; first < table_.guesses(); first += PatternTable::blockSize) {
        task_.check();
        while (nextOwn != secrets.end() && *nextOwn < first)
            ++nextOwn;
        if (allowed() <= 0)
            return;
        if (!sieve.sift(first, allowed(), survivors))
            continue;
        for (std::size_t part = 0; part < survivors.lanes.size(); ++part)
            for (std::uint32_t left = survivors.lanes[part]; left != 0; left &= left - 1)
                offer(first, 32 * part + std::countr_zero(left));
    }
}

template <typename Visit>
void WordBounds::forOptions(SlotSet secrets, Guesses which, const WordCost& limit, Visit visit) {
    const bool sievesOwn = which == Guesses::All && secrets.size() >= fewestToSieveOwn;
    if (which != Guesses::Others && !sievesOwn)
        forOwnOptions(secrets, limit, visit);
    if (which != Guesses::Own)
        forSievedOptions(secrets, sievesOwn, limit, visit);
}

std::vector<WordOption> WordBounds::options(SlotSet secrets, Guesses which, WordCost limit) {
    std::vector<WordOption> all;
    forOptions(secrets, which, limit, [&](WordOption option) { all.push_back(option); });
    return all;
}

/// Such a guess costs a turn for each other secret. Finding its secret last, in the best tree for
/// the others, costs no more. So one is needed only where every guess is such, and then any will
/// do.
void WordBounds::dropSinglePeelers(SlotSet secrets, std::vector<WordOption>& options) {
    if (!table_.isEven())
        return;
    const WordCost ofTwoParts = 3 * std::ssize(secrets) - 3;
    std::erase_if(options, [&](WordOption next) {
        return next.least >= ofTwoParts && largestPart(secrets, next.guess) + 1 == secrets.size();
    });
}

WordBound WordBounds::byOwnWords(SlotSet secrets) {
    const WordCost ofOthers = 2 * table_.weight(secrets);
    WordOption best{ofOthers + 1};
    forOwnOptions(secrets, best.least, [&](WordOption option) { best = option; });
    if (best.least > ofOthers)
        return {ofOthers};
    return {best.least, largestPart(secrets, best.guess) <= 2};
}

WordBound WordBounds::lookAhead(SlotSet secrets, WordCost limit) {
    WordOption best{limit};
    forOptions(secrets, Guesses::All, best.least, [&](WordOption option) { best = option; });
    if (best.least == limit)
        return {limit};
    const std::size_t largest = largestPart(secrets, best.guess);
    if (largest <= 2)
        return {best.least, true};
    return {2 * largest > secrets.size() ? std::max(best.least, byPeeling(secrets)) : best.least};
}

/// For words that have little in common, or all but one symbol. A guess peels only so many off its
/// largest part, and along the line of largest parts no more can have been found after d + 1
/// guesses than d peel off, and one. That is at most what the best d peel alone. And if a secret
/// that is at best one of t peeled has the price 1/t, it is at most as many as d can buy.
WordCost WordBounds::byPeeling(SlotSet secrets) {
    const std::size_t size = secrets.size();
    std::vector<std::size_t> guessesPeeling(size);
    std::vector<std::size_t> bestPeel(size, 1);
    for (std::size_t guess = 0; guess < table_.guesses(); ++guess) {
        task_.check();
        const std::size_t peel = size - largestPart(secrets, static_cast<Slot>(guess));
        ++guessesPeeling[peel];
        for (std::size_t index = 0; peel > 1 && index < size; ++index)
            bestPeel[index] = std::max(bestPeel[index], given_[index] == commonest_ ? 0 : peel);
    }
    std::ranges::sort(bestPeel, std::ranges::greater());

    WordCost cost = table_.weight(secrets);
    std::size_t peel = size - 1;
    std::size_t peeled = 0;
    std::size_t bought = 0;
    double money = 1e-9; // against rounding
    for (std::size_t found = 1; found < size; found = std::min(peeled, bought) + 1) {
        cost += table_.weight(secrets.subspan(found));
        while (peel > 1 && guessesPeeling[peel] == 0)
            --peel;
        --guessesPeeling[peel];
        peeled += peel;
        for (++money; bought < size && money * static_cast<double>(bestPeel[bought]) >= 1; ++bought)
            money -= 1 / static_cast<double>(bestPeel[bought]);
    }
    return cost;
}

WordParts WordBounds::partsOf(SlotSet secrets, Slot guess) {
    WordParts parts;
    parts.storage.resize(secrets.size());
    parts.open.reserve(secrets.size() / 3);
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        given_[index] = static_cast<Pattern>(table_.pattern(secrets[index], guess));
        ++sizes_[given_[index]];
    }
    // From its first secret on, a part's entry in sizes_ is where its next one goes.
    const std::uint64_t now = ++now_;
    std::uint16_t used = 0;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        const Slot secret = secrets[index];
        std::uint16_t& next = sizes_[given_[index]];
        const bool isFirst = std::exchange(seenAt_[given_[index]], now) != now;
        if (isFirst) {
            if (next > 2)
                parts.open.push_back({{&parts.storage[used], next}});
            next = std::exchange(used, static_cast<std::uint16_t>(used + next));
        }
        parts.storage[next++] = secret;
        parts.least += table_.weight(secret) * (secret == guess ? 1 : isFirst ? 2 : 3);
    }
    for (std::size_t index = 0; index < secrets.size(); ++index)
        sizes_[given_[index]] = 0;
    for (WordPart& part : parts.open)
        part.bound.least = 2 * table_.weight(part.secrets) - table_.weight(part.secrets.front());
    std::ranges::sort(parts.open, std::ranges::greater(),
                      [](const WordPart& part) { return part.secrets.size(); });
    return parts;
}

} // namespace guesswork

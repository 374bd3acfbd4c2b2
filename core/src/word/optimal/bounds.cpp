#include "word/optimal/bounds.h"

#include "word/optimal/sieve.h"

#include <bit>

namespace guesswork {

void WordParts::raise(WordPart& part, WordBound bound) {
    if (bound.least < part.bound.least)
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
    for (const Slot secret : secrets)
        largest = std::max(largest, ++sizes_[table_.pattern(secret, guess)]);
    for (const Slot secret : secrets)
        sizes_[table_.pattern(secret, guess)] = 0;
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
        if (secrets.size() > CollisionSieve::mostSecrets)
            task_.check();
        if (const WordCost least = base + collidingWeight(secrets, guess, limit - base);
            least < limit)
            visit(WordOption{least, guess});
    }
}

template <typename Visit>
void WordBounds::forOtherOptions(SlotSet secrets, const WordCost& limit, Visit visit) {
    const WordCost weight = table_.weight(secrets);
    // Under a guess that splits nothing, all but the first collide.
    const auto allowed = [&] {
        return std::min(limit - 2 * weight, weight - table_.weight(secrets.front()));
    };
    if (allowed() <= 0)
        return;
    const CollisionSieve sieve(table_, secrets, allowed(), path_);
    CollisionSieve::Survivors survivors;
    for (std::size_t first = 0; allowed() > 0 && sieve.sift(first, allowed(), survivors);
         first += PatternTable::blockSize) {
        task_.check();
        const WordCost budget = allowed();
        for (std::size_t part = 0; part < survivors.lanes.size(); ++part) {
            for (std::uint32_t lanes = survivors.lanes[part]; lanes != 0; lanes &= lanes - 1) {
                const std::size_t lane = 32 * part + std::countr_zero(lanes);
                const auto guess = static_cast<Slot>(first + lane);
                const WordCost colliding = sieve.isExact()
                                               ? budget - survivors.room[lane]
                                               : collidingWeight(secrets, guess, allowed());
                if (colliding < allowed() &&
                    (guess > secrets.back() || !std::ranges::binary_search(secrets, guess)))
                    visit(WordOption{2 * weight + colliding, guess});
            }
        }
    }
}

void WordBounds::addOwnOptions(SlotSet secrets, WordCost limit, std::vector<WordOption>& options) {
    forOwnOptions(secrets, limit, [&](WordOption option) { options.push_back(option); });
}

void WordBounds::addOtherOptions(SlotSet secrets, WordCost limit,
                                 std::vector<WordOption>& options) {
    forOtherOptions(secrets, limit, [&](WordOption option) { options.push_back(option); });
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
    const auto keep = [&](WordOption option) { best = option; };
    forOwnOptions(secrets, best.least, keep);
    forOtherOptions(secrets, best.least, keep);
    if (best.least == limit)
        return {limit};
    const std::size_t largest = largestPart(secrets, best.guess);
    if (largest <= 2)
        return {best.least, true};
    return {2 * largest > secrets.size() ? std::max(best.least, byPeeling(secrets)) : best.least};
}

/// For words that have little in common, or all but one symbol. A guess peels only so many off its
/// largest part. Along the line of largest parts, no more can have been found after d guesses than
/// the best d − 1 peel off, and one.
WordCost WordBounds::byPeeling(SlotSet secrets) {
    std::vector<std::size_t> guessesPeeling(secrets.size());
    for (std::size_t guess = 0; guess < table_.guesses(); ++guess) {
        task_.check();
        ++guessesPeeling[secrets.size() - largestPart(secrets, static_cast<Slot>(guess))];
    }
    WordCost cost = table_.weight(secrets);
    std::size_t peel = secrets.size() - 1;
    for (std::size_t found = 1; found < secrets.size(); found += peel) {
        cost += table_.weight(secrets.subspan(found));
        while (guessesPeeling[peel] == 0)
            --peel;
        --guessesPeeling[peel];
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

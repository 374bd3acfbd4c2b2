#include "code/optimal/bounds.h"

#include "shared/avx2.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <memory>

namespace guesswork {
namespace {

Outlook lookAheadPortably(const AnswerTable& table, CodeSet codes, TreeCost limit) {
    Outlook outlook{0, std::numeric_limits<TreeCost>::max(), {}};
    std::vector<std::array<std::uint16_t, mostAnswers>> sizes(table.codes());
    const auto partsOf = [&](std::size_t guess) {
        return std::span(sizes[guess].data(), table.win());
    };
    for (const CodeId code : codes) {
        const std::uint8_t* answers = table.row(code);
        for (auto& counts : sizes)
            ++counts[*answers++];
    }
    for (std::size_t guess = 0; guess < table.codes(); ++guess)
        outlook.branches = std::max<std::size_t>(
            outlook.branches, table.win() - std::ranges::count(partsOf(guess), 0));
    std::vector<TreeCost> costs(codes.size() + 1);
    for (std::size_t size = 1; size < costs.size(); ++size)
        costs[size] = fullTreeCost(size, outlook.branches);
    for (std::size_t guess = 0; guess < table.codes(); ++guess) {
        auto least = static_cast<TreeCost>(codes.size());
        for (const std::uint16_t size : partsOf(guess))
            least += costs[size];
        outlook.least = std::min(outlook.least, least);
        if (least < limit)
            outlook.guesses.push_back({least, static_cast<CodeId>(guess)});
    }
    return outlook;
}

#ifdef GUESSWORK_AVX2
using namespace avx2;

constexpr std::size_t lanes = GuessBlock::lanes;

GUESSWORK_AVX2 GuessBlock::Bytes bytesOf(__m256i vector) {
    GuessBlock::Bytes bytes;
    store(bytes.data(), vector);
    return bytes;
}

/// Writes the size of each part for each block of guesses, and returns the most branches.
GUESSWORK_AVX2 std::size_t countParts(const AnswerTable& table, CodeSet codes,
                                      GuessBlock::Bytes* sizes) {
    const std::size_t win = table.win();
    __m256i given[secretsAtOnce];
    __m256i most = _mm256_setzero_si256();
    for (std::size_t first = 0; first < table.codes(); first += lanes) {
        for (std::size_t index = 0; index < codes.size(); ++index)
            given[index] = load(table.row(codes[index]) + first);
        __m256i branches = _mm256_setzero_si256();
        __m256i rest = inEachByte(codes.size());
        for (std::size_t answer = 0; answer < win; ++answer) {
            const __m256i size = countEqual(given, codes.size(), answer);
            store(sizes++, size);
            rest = _mm256_sub_epi8(rest, size);
            branches = _mm256_add_epi8(branches, _mm256_min_epu8(size, inEachByte(1)));
        }
        store(sizes++, rest);
        most = _mm256_max_epu8(most, branches);
    }
    return std::ranges::max(bytesOf(most));
}

/// Counts three guesses for each code, less two for a win and one for the first code of each part,
/// and one more for each code that its part has no room for at the next two guesses.
GUESSWORK_AVX2 Outlook lookAheadWithAvx2(const AnswerTable& table, CodeSet codes, TreeCost limit) {
    const std::size_t win = table.win();
    // Not kept per thread: MinGW frees a thread's variables before it runs their destructors.
    const auto scratch = std::make_unique_for_overwrite<GuessBlock::Bytes[]>(
        (table.codes() + lanes - 1) / lanes * (win + 1));
    Outlook outlook{countParts(table, codes, scratch.get()), 0, {}};

    // A byte holds what a bound is above `base`. Where it is full, the bound is merely weaker.
    const std::size_t mostSaved = outlook.branches + 2;
    const auto base = static_cast<TreeCost>(3 * codes.size() - mostSaved);
    const __m256i room = inEachByte(outlook.branches + 1);
    const GuessBlock::Bytes* sizes = scratch.get();
    __m256i least = inEachByte(255);
    for (std::size_t first = 0; first < table.codes(); first += lanes) {
        __m256i unsaved = inEachByte(mostSaved);
        __m256i late = _mm256_setzero_si256();
        for (std::size_t answer = 0; answer < win; ++answer) {
            const __m256i size = load(sizes++);
            unsaved = _mm256_sub_epi8(unsaved, _mm256_min_epu8(size, inEachByte(1)));
            late = _mm256_add_epi8(late, _mm256_subs_epu8(size, room));
        }
        const __m256i wins = load(sizes++);
        const __m256i above =
            _mm256_adds_epu8(late, _mm256_sub_epi8(unsaved, _mm256_add_epi8(wins, wins)));
        least = _mm256_min_epu8(least, above);
        if (limit <= base)
            continue;
        const GuessBlock::Bytes bytes = bytesOf(above);
        for (LaneSet kept = bytesAtMost(above, limit - base - 1); kept != 0; kept &= kept - 1)
            if (const std::size_t lane = std::countr_zero(kept); first + lane < table.codes())
                outlook.guesses.push_back({base + bytes[lane], static_cast<CodeId>(first + lane)});
    }
    outlook.least = base + std::ranges::min(bytesOf(least));
    return outlook;
}
#endif

} // namespace

TreeCost fullTreeCost(std::size_t codes, std::size_t branches) {
    std::size_t cost = 0;
    for (std::size_t found = 1; codes > 0; found *= branches) {
        cost += codes;
        codes -= std::min(codes, found);
    }
    return static_cast<TreeCost>(cost);
}

CostBound boundByOwnCodes(const AnswerTable& table, CodeSet codes) {
    const auto twoEach = static_cast<TreeCost>(2 * codes.size());
    if (codes.size() <= 2)
        return {twoEach - 1, true};
    // A guess that cannot win costs two for each code at best, as does one that leaves a pair.
    CostBound bound{twoEach, false};
    if (codes.size() > table.win() + 2)
        return bound;
    for (const CodeId guess : codes) {
        const std::uint8_t* answers = table.row(guess);
        std::uint64_t seen = 0;
        std::uint64_t repeats = 0;
        for (const CodeId code : codes) {
            repeats += seen >> answers[code] & 1;
            seen |= std::uint64_t{1} << answers[code];
        }
        if (repeats == 0)
            return {twoEach - 1, true};
        bound.exact = bound.exact || repeats == 1;
    }
    return bound;
}

Outlook lookAhead(const AnswerTable& table, CodeSet codes, TreeCost limit,
                  [[maybe_unused]] ScoringPath path) {
#ifdef GUESSWORK_AVX2
    if (path == ScoringPath::Fastest && codes.size() <= secretsAtOnce &&
        __builtin_cpu_supports("avx2"))
        return lookAheadWithAvx2(table, codes, limit);
#endif
    return lookAheadPortably(table, codes, limit);
}

} // namespace guesswork

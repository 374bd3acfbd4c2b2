#include "word/optimal/sieve.h"

#include "shared/avx2.h"

#include <algorithm>
#include <utility>

namespace guesswork {

namespace {

/// With fewer, adding up the marks takes longer than trying each guess.
constexpr std::size_t fewestForMarks = 24;

/// The rows of a set lie too far apart for the processor to foresee what is read next.
void fetchSoon([[maybe_unused]] const std::uint8_t* bytes) {
#ifdef __GNUC__
    __builtin_prefetch(bytes);
#endif
}

/// Each part is marked with the weight of its heaviest secret, which is the last to be written.
/// That is one load and one store for each pattern, and none waits for another.
template <typename Mark>
bool siftByMarks(const PatternTable& table, SlotSet secrets, std::size_t first, WordCost limit,
                 CollisionSieve::Survivors& survivors) {
    constexpr std::size_t atOnce = 64 / sizeof(Mark);
    const WordCost weight = table.weight(secrets);
    survivors.lanes = {};
    for (std::size_t start = 0; start < PatternTable::blockSize; start += atOnce) {
        alignas(64) std::array<std::array<Mark, 256>, atOnce> marks{};
        for (std::size_t index = secrets.size(); index-- > 0;) {
            const std::uint8_t* const row = table.row(secrets[index]) + first + start;
            fetchSoon(row + PatternTable::blockSize);
            const auto mark = static_cast<Mark>(table.weight(secrets[index]));
            [&]<std::size_t... lane>(std::index_sequence<lane...>) {
                ((marks[lane][row[lane]] = mark), ...);
            }
            (std::make_index_sequence<atOnce>());
        }
        for (std::size_t lane = start; lane < start + atOnce; ++lane) {
            Mark kept = 0;
            for (const Mark mark : marks[lane - start])
                kept += mark;
            survivors.colliding[lane] = weight - kept;
            survivors.lanes[lane / 32] |= std::uint32_t{weight - kept < limit} << lane % 32;
        }
    }
    return survivors.lanes != decltype(survivors.lanes){};
}

#ifdef GUESSWORK_AVX2
template <bool hasHighBytes>
GUESSWORK_AVX2 bool siftByPairs(const PatternTable& table, SlotSet secrets,
                                const std::uint8_t* charges, std::size_t first, std::size_t budget,
                                CollisionSieve::Survivors& survivors) {
    constexpr std::size_t width = PatternTable::blockSize / 32;
    __m256i low[CollisionSieve::mostForPairs][width];
    [[maybe_unused]] __m256i high[hasHighBytes ? CollisionSieve::mostForPairs : 1][width];
    __m256i room[width];
    for (__m256i& bytes : room)
        bytes = avx2::inEachByte(budget);
    for (std::size_t next = 0; next < secrets.size(); ++next) {
        const std::uint8_t* const row = table.row(secrets[next]) + first;
        fetchSoon(row + PatternTable::blockSize);
        fetchSoon(row + PatternTable::blockSize + 64);
        __m256i own[width];
        __m256i collides[width];
#pragma GCC unroll 4
        for (std::size_t part = 0; part < width; ++part) {
            low[next][part] = own[part] = avx2::load(row + 32 * part);
            if constexpr (hasHighBytes)
                high[next][part] = avx2::load(row + table.highBytes() + 32 * part);
            collides[part] = _mm256_setzero_si256();
        }
        for (std::size_t earlier = 0; earlier < next; ++earlier) {
#pragma GCC unroll 4
            for (std::size_t part = 0; part < width; ++part) {
                __m256i same = _mm256_cmpeq_epi8(own[part], low[earlier][part]);
                if constexpr (hasHighBytes)
                    same &= _mm256_cmpeq_epi8(high[next][part], high[earlier][part]);
                collides[part] |= same;
            }
        }
        const __m256i charge = avx2::inEachByte(charges[next]);
        __m256i anyRoom = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (std::size_t part = 0; part < width; ++part) {
            room[part] = _mm256_subs_epu8(room[part], collides[part] & charge);
            anyRoom |= room[part];
        }
        if (_mm256_testz_si256(anyRoom, anyRoom) != 0)
            return false;
    }
    std::array<std::uint8_t, PatternTable::blockSize> left;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < width; ++part) {
        avx2::store(&left[32 * part], room[part]);
        survivors.lanes[part] = ~avx2::bytesAtMost(room[part], 0);
    }
    for (std::size_t lane = 0; lane < left.size(); ++lane)
        survivors.colliding[lane] = static_cast<WordCost>(budget) - left[lane];
    return true;
}
#endif

} // namespace

CollisionSieve::CollisionSieve(const PatternTable& table, SlotSet secrets, WordCost limit,
                               [[maybe_unused]] ScoringPath path)
    : table_(table), secrets_(secrets), unit_((limit + 254) / 255) {
    if (secrets.size() >= fewestForMarks && table.highBytes() == 0)
        method_ = Method::Marks;
#ifdef GUESSWORK_AVX2
    if (secrets.size() <= mostForPairs && path == ScoringPath::Fastest &&
        __builtin_cpu_supports("avx2"))
        method_ = Method::Pairs;
#endif
    for (std::size_t index = 0; method_ == Method::Pairs && index < secrets.size(); ++index)
        charges_[index] = static_cast<std::uint8_t>(
            std::min<WordCost>(table.weight(secrets[index]) / unit_, 255));
}

bool CollisionSieve::sift(std::size_t first, WordCost limit, Survivors& survivors) const {
#ifdef GUESSWORK_AVX2
    if (method_ == Method::Pairs) {
        const auto budget =
            static_cast<std::size_t>(unit_ == 1 ? limit : (limit + unit_ - 1) / unit_);
        const auto byPairs = table_.highBytes() == 0 ? siftByPairs<false> : siftByPairs<true>;
        return byPairs(table_, secrets_, charges_.data(), first, budget, survivors);
    }
#endif
    if (method_ == Method::Marks) {
        const auto byMarks = table_.isEven() ? siftByMarks<std::uint8_t> : siftByMarks<WordCost>;
        return byMarks(table_, secrets_, first, limit, survivors);
    }
    survivors.lanes.fill(~std::uint32_t{0});
    return true;
}

} // namespace guesswork

#include "word/optimal/sieve.h"

#include "shared/avx2.h"

#include <algorithm>

namespace guesswork {

#ifdef GUESSWORK_AVX2
namespace {

template <bool hasHighBytes>
GUESSWORK_AVX2 bool siftBlock(const PatternTable& table, SlotSet secrets,
                              const std::uint8_t* charges, std::size_t first, std::size_t budget,
                              CollisionSieve::Survivors& survivors) {
    constexpr std::size_t width = PatternTable::blockSize / 32;
    __m256i low[CollisionSieve::mostSecrets][width];
    [[maybe_unused]] __m256i high[hasHighBytes ? CollisionSieve::mostSecrets : 1][width];
    __m256i room[width];
    for (__m256i& lanes : room)
        lanes = avx2::inEachByte(budget);
    for (std::size_t next = 0; next < secrets.size(); ++next) {
        const std::uint8_t* const row = table.row(secrets[next]) + first;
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
#pragma GCC unroll 4
    for (std::size_t part = 0; part < width; ++part) {
        avx2::store(&survivors.room[32 * part], room[part]);
        survivors.lanes[part] = ~avx2::bytesAtMost(room[part], 0);
    }
    return true;
}

} // namespace
#endif

CollisionSieve::CollisionSieve(const PatternTable& table, SlotSet secrets, WordCost limit,
                               [[maybe_unused]] ScoringPath path)
    : table_(table), secrets_(secrets), unit_((limit + 254) / 255) {
#ifdef GUESSWORK_AVX2
    isActive_ = secrets_.size() <= mostSecrets && path == ScoringPath::Fastest &&
                __builtin_cpu_supports("avx2");
#endif
    for (std::size_t index = 0; isActive_ && index < secrets_.size(); ++index)
        charges_[index] = static_cast<std::uint8_t>(
            std::min<WordCost>(table.weight(secrets_[index]) / unit_, 255));
}

bool CollisionSieve::sift(std::size_t& first, [[maybe_unused]] WordCost limit,
                          Survivors& survivors) const {
#ifdef GUESSWORK_AVX2
    if (isActive_) {
        const auto budget = static_cast<std::size_t>((limit + unit_ - 1) / unit_);
        const auto siftOne = table_.highBytes() == 0 ? siftBlock<false> : siftBlock<true>;
        while (first < table_.guesses() &&
               !siftOne(table_, secrets_, charges_.data(), first, budget, survivors))
            first += PatternTable::blockSize;
        return first < table_.guesses();
    }
#endif
    survivors.lanes.fill(~std::uint32_t{0});
    return first < table_.guesses();
}

} // namespace guesswork

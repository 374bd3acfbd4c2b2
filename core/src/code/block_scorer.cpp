#include "code/block_scorer.h"

#include <algorithm>

#if defined(__x86_64__) && defined(__GNUC__)
#define GUESSWORK_AVX2 __attribute__((target("avx2")))
#include <immintrin.h>
#endif

namespace guesswork {

std::vector<GuessBlock> blocksOf(int pegs, std::span<const PackedCode> guesses) {
    std::vector<GuessBlock> blocks((guesses.size() + GuessBlock::lanes - 1) / GuessBlock::lanes);
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        GuessBlock& block = blocks[index / GuessBlock::lanes];
        const int lane = block.size++;
        block.guesses[lane] = guesses[index];
        for (int peg = 0; peg < pegs; ++peg) {
            const int color = pegColor(guesses[index].code, pegs, peg);
            block.pegColors[peg][lane] = static_cast<std::uint8_t>(color);
            ++block.colorCounts[color][lane];
        }
    }
    return blocks;
}

BlockScorer::BlockScorer(int pegs, std::span<const Answer> answers,
                         std::span<const PackedCode> secrets, [[maybe_unused]] ScoringPath path)
    : pegs_(pegs), answers_(answers), secrets_(secrets), sizes_(answers.size()) {
#ifdef GUESSWORK_AVX2
    if (path == ScoringPath::Portable || !__builtin_cpu_supports("avx2"))
        return;
    constexpr std::uint32_t everyByte = 0x0101'0101;
    secretPegs_.reserve(secrets.size() * pegs);
    for (const PackedCode& secret : secrets) {
        ColorBag earlier;
        for (int peg = 0; peg < pegs; ++peg) {
            const int color = pegColor(secret.code, pegs, peg);
            secretPegs_.push_back({color * everyByte, earlier.count(color) * everyByte});
            earlier = earlier.with(color);
        }
    }
#endif
}

LaneSet BlockScorer::split(const GuessBlock& block, std::uint32_t largestPart) {
#ifdef GUESSWORK_AVX2
    if (!secretPegs_.empty())
        return splitWithAvx2(block, largestPart);
#endif
    return splitPortably(block, largestPart);
}

LaneSet BlockScorer::splitPortably(const GuessBlock& block, std::uint32_t largestPart) {
    LaneSet kept = 0;
    for (int lane = 0; lane < block.size; ++lane) {
        AnswerCounts counts{};
        const auto overflows = [&](PackedCode secret) {
            const Answer answer = packedAnswer(pegs_, secret, block.guesses[lane]);
            return ++counts[static_cast<std::size_t>(answer)] > largestPart;
        };
        if (std::ranges::any_of(secrets_, overflows))
            continue;
        kept |= LaneSet{1} << lane;
        for (std::size_t part = 0; part < answers_.size(); ++part)
            sizes_[part][lane] = counts[static_cast<std::size_t>(answers_[part])];
    }
    return kept;
}

#ifdef GUESSWORK_AVX2
namespace {

constexpr std::size_t mostAnswers = (mostPegs + 1) * (mostPegs + 2) / 2;
/// So many secrets cannot overflow a count kept in a byte.
constexpr std::size_t secretsAtOnce = 255;

GUESSWORK_AVX2 __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

GUESSWORK_AVX2 __m256i broadcast(std::uint32_t word) {
    return _mm256_set1_epi32(static_cast<int>(word));
}

/// The Answer in each lane. A secret's kth peg of a colour is shared if the guess has k or more.
template <typename Peg>
GUESSWORK_AVX2 __m256i answersTo(const GuessBlock& block, const Peg* secret, int pegs) {
    __m256i placed = _mm256_setzero_si256();
    __m256i shared = _mm256_set1_epi8(static_cast<char>(pegAnswer(0, 0)));
    for (int peg = 0; peg < pegs; ++peg) {
        const __m256i colors = load(block.pegColors[peg].data());
        const __m256i counts = load(block.colorCounts[secret[peg].color & 15].data());
        placed = _mm256_sub_epi8(placed, _mm256_cmpeq_epi8(colors, broadcast(secret[peg].color)));
        shared = _mm256_sub_epi8(shared,
                                 _mm256_cmpgt_epi8(counts, broadcast(secret[peg].earlierOfColor)));
    }
    return _mm256_add_epi8(_mm256_slli_epi16(placed, 4), _mm256_sub_epi8(shared, placed));
}

GUESSWORK_AVX2 __m256i countEqual(const __m256i* given, std::size_t size, Answer answer) {
    const __m256i wanted = _mm256_set1_epi8(static_cast<char>(answer));
    __m256i count = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (std::size_t index = 0; index < size; ++index)
        count = _mm256_sub_epi8(count, _mm256_cmpeq_epi8(given[index], wanted));
    return count;
}

GUESSWORK_AVX2 LaneSet bytesAtMost(__m256i bytes, std::uint32_t limit) {
    const __m256i limits = _mm256_set1_epi8(static_cast<char>(std::min(limit, 255U)));
    return _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_min_epu8(bytes, limits), bytes));
}

/// Adds a byte to each lane's size, or starts afresh, and returns the lanes within the limit.
GUESSWORK_AVX2 LaneSet addToSizes(const __m256i& counts, bool afresh, std::uint32_t* sizes,
                                  std::uint32_t limit) {
    LaneSet above = 0;
    for (int lane = 0; lane < GuessBlock::lanes; lane += 8) {
        __m256i sum =
            _mm256_cvtepu8_epi32(_mm_loadu_si64(reinterpret_cast<const char*>(&counts) + lane));
        if (!afresh)
            sum = _mm256_add_epi32(sum, load(sizes + lane));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(sizes + lane), sum);
        const __m256i isAbove = _mm256_cmpgt_epi32(sum, broadcast(limit));
        above |= static_cast<LaneSet>(_mm256_movemask_ps(_mm256_castsi256_ps(isAbove))) << lane;
    }
    return ~above;
}

} // namespace

GUESSWORK_AVX2 LaneSet BlockScorer::splitWithAvx2(const GuessBlock& block,
                                                  std::uint32_t largestPart) {
    __m256i given[secretsAtOnce];
    __m256i counts[mostAnswers];
    LaneSet kept = ~LaneSet{0} >> (GuessBlock::lanes - block.size);
    for (std::size_t first = 0; first < secrets_.size() && kept != 0; first += secretsAtOnce) {
        const std::size_t size = std::min(secretsAtOnce, secrets_.size() - first);
        for (std::size_t index = 0; index < size; ++index)
            given[index] = answersTo(block, &secretPegs_[(first + index) * pegs_], pegs_);
        for (std::size_t part = 0; part < answers_.size(); ++part) {
            counts[part] = countEqual(given, size, answers_[part]);
            kept &= bytesAtMost(counts[part], largestPart);
            if (kept == 0)
                return 0;
        }
        for (std::size_t part = 0; part < answers_.size(); ++part)
            kept &= addToSizes(counts[part], first == 0, sizes_[part].data(), largestPart);
    }
    return kept;
}
#endif

} // namespace guesswork

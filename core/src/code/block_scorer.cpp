#include "code/block_scorer.h"

#include "shared/avx2.h"

#include <algorithm>
#include <numeric>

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
    partOrder_.resize(answers.size());
    std::iota(partOrder_.begin(), partOrder_.end(), 0);

    constexpr std::uint32_t everyByte = 0x0101'0101;
    std::vector<PackedCode> byBag(secrets.begin(), secrets.end());
    std::ranges::sort(byBag, {}, [](PackedCode secret) { return secret.colors.bits(); });
    wideSecrets_.resize(secrets.size());
    for (std::size_t index = 0; index < byBag.size(); ++index) {
        WideSecret& wide = wideSecrets_[index];
        wide.hasNewBag = index % avx2::secretsAtOnce == 0 ||
                         byBag[index].colors.bits() != byBag[index - 1].colors.bits();
        ColorBag earlier;
        for (int peg = 0; peg < pegs; ++peg) {
            const int color = pegColor(byBag[index].code, pegs, peg);
            wide.colors[peg] = color * everyByte;
            wide.earlierOfColor[peg] = earlier.count(color) * everyByte;
            earlier = earlier.with(color);
        }
    }
#endif
}

LaneSet BlockScorer::split(const GuessBlock& block, std::uint32_t largestPart) {
#ifdef GUESSWORK_AVX2
    if (!wideSecrets_.empty())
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

using namespace avx2;

GUESSWORK_AVX2 __m256i broadcast(std::uint32_t word) {
    return _mm256_set1_epi32(static_cast<int>(word));
}

/// An answer as the lanes hold it, which lets each peg in its place simply add one.
constexpr std::size_t laneAnswer(Answer answer) {
    return 16 * (placedPegs(answer) + misplacedPegs(answer)) + placedPegs(answer);
}

/// A secret's kth peg of a colour is shared if the guess has k or more.
template <int pegs, typename Secret>
GUESSWORK_AVX2 void writeAnswers(const GuessBlock& block, std::span<const Secret> secrets,
                                 void* answers) {
    auto* given = static_cast<__m256i*>(answers);
    __m256i colors[pegs];
    for (int peg = 0; peg < pegs; ++peg)
        colors[peg] = load(block.pegColors[peg].data());
    __m256i shared = _mm256_setzero_si256();
    for (const Secret& secret : secrets) {
        if (secret.hasNewBag) {
            shared = _mm256_setzero_si256();
            for (int peg = 0; peg < pegs; ++peg) {
                const __m256i counts = load(block.colorCounts[secret.colors[peg] & 255].data());
                shared = _mm256_sub_epi8(
                    shared, _mm256_cmpgt_epi8(counts, broadcast(secret.earlierOfColor[peg])));
            }
            shared = _mm256_slli_epi16(shared, 4);
        }
        __m256i answer = shared;
        for (int peg = 0; peg < pegs; ++peg)
            answer = _mm256_sub_epi8(answer,
                                     _mm256_cmpeq_epi8(colors[peg], broadcast(secret.colors[peg])));
        *given++ = answer;
    }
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
    static constexpr std::array byPegs{writeAnswers<1, WideSecret>, writeAnswers<2, WideSecret>,
                                       writeAnswers<3, WideSecret>, writeAnswers<4, WideSecret>,
                                       writeAnswers<5, WideSecret>, writeAnswers<6, WideSecret>,
                                       writeAnswers<7, WideSecret>, writeAnswers<8, WideSecret>};
    static_assert(byPegs.size() == mostPegs);
    __m256i given[secretsAtOnce];
    __m256i counts[mostAnswers];
    LaneSet kept = ~LaneSet{0} >> (GuessBlock::lanes - block.size);
    for (std::size_t first = 0; first < secrets_.size() && kept != 0; first += secretsAtOnce) {
        const std::size_t size = std::min(secretsAtOnce, secrets_.size() - first);
        byPegs[pegs_ - 1](block, {&wideSecrets_[first], size}, given);
        for (std::size_t rank = 0; rank < partOrder_.size(); ++rank) {
            const std::size_t part = partOrder_[rank];
            counts[part] = countEqual(given, size, laneAnswer(answers_[part]));
            kept &= bytesAtMost(counts[part], largestPart);
            if (kept == 0) {
                std::swap(partOrder_[rank], partOrder_[rank / 2]);
                return 0;
            }
        }
        for (std::size_t part = 0; part < answers_.size(); ++part)
            kept &= addToSizes(counts[part], first == 0, sizes_[part].data(), largestPart);
    }
    return kept;
}
#endif

} // namespace guesswork

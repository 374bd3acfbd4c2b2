#pragma once

// GUESSWORK_AVX2 marks a function that may be called only where the processor has AVX2.
#if defined(__x86_64__) && defined(__GNUC__)
#define GUESSWORK_AVX2 __attribute__((target("avx2")))

#include <immintrin.h>

#include <algorithm>
#include <cstdint>

// Counting answers with a guess in each byte of a register.
namespace guesswork::avx2 {

/// So many secrets cannot overflow a count kept in a byte.
constexpr std::size_t secretsAtOnce = 255;

GUESSWORK_AVX2 inline __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

GUESSWORK_AVX2 inline void store(void* to, __m256i bytes) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), bytes);
}

/// Anything larger counts as 255.
GUESSWORK_AVX2 inline __m256i inEachByte(std::size_t value) {
    return _mm256_set1_epi8(static_cast<char>(std::min<std::size_t>(value, 255)));
}

GUESSWORK_AVX2 inline __m256i countEqual(const __m256i* given, std::size_t size,
                                         std::size_t answer) {
    const __m256i wanted = inEachByte(answer);
    __m256i count = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (std::size_t index = 0; index < size; ++index)
        count = _mm256_sub_epi8(count, _mm256_cmpeq_epi8(given[index], wanted));
    return count;
}

/// Bit i stands for byte i.
GUESSWORK_AVX2 inline std::uint32_t bytesAtMost(__m256i bytes, std::size_t limit) {
    return _mm256_movemask_epi8(
        _mm256_cmpeq_epi8(_mm256_min_epu8(bytes, inEachByte(limit)), bytes));
}

} // namespace guesswork::avx2
#endif

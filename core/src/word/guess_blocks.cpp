#include "word/guess_blocks.h"

#include "shared/avx2.h"
#include "word/lexicon.h"

#include <cstring>

namespace guesswork {
namespace {

#ifdef GUESSWORK_AVX2
/// A comparison gives −1 in each lane where it holds, so subtracting it counts.
template <std::size_t length>
GUESSWORK_AVX2 void markWithAvx2(const GuessBlocks::Row* guesses, const std::uint16_t* symbols,
                                 WordIds secrets, GuessBlocks::Row* patterns) {
    using Symbols = std::int16_t __attribute__((vector_size(sizeof(GuessBlocks::Row))));
    Symbols guess[length];
    std::memcpy(guess, guesses, sizeof(guess));
    for (const WordId secret : secrets) {
        // Where the two agree, both lose their symbol to one that no word has.
        Symbols placed[length];
        Symbols inSecret[length];
        Symbols inGuess[length];
#pragma GCC unroll 8
        for (std::size_t place = 0; place < length; ++place) {
            const auto symbol = static_cast<std::int16_t>(symbols[secret * length + place]);
            placed[place] = guess[place] == symbol;
            inSecret[place] = placed[place] | symbol;
            inGuess[place] = placed[place] | guess[place];
        }
        Symbols pattern{};
#pragma GCC unroll 8
        for (std::size_t place = 0; place < length; ++place) {
            Symbols spare{};
#pragma GCC unroll 8
            for (std::size_t other = 0; other < length; ++other) {
                if (other != place)
                    spare -= inSecret[other] == guess[place];
                if (other < place)
                    spare += inGuess[other] == guess[place];
            }
            pattern = pattern * 3 - placed[place] - (placed[place] | (spare > 0));
        }
        std::memcpy((patterns++)->data(), &pattern, sizeof(pattern));
    }
}
#endif

template <std::size_t length>
void markPortably(const GuessBlocks::Row* guesses, const std::uint16_t* symbols, WordIds secrets,
                  GuessBlocks::Row* patterns) {
    for (const WordId secret : secrets) {
        const std::uint16_t* const word = &symbols[secret * length];
        // Loops over the lanes, with no branch, which a compiler can give its own vectors.
        GuessBlocks::Row pattern{};
        std::array<GuessBlocks::Row, length> isFree{};
        for (std::size_t place = 0; place < length; ++place)
            for (std::size_t lane = 0; lane < GuessBlocks::lanes; ++lane)
                isFree[place][lane] = guesses[place][lane] != word[place];
        for (std::size_t place = 0; place < length; ++place) {
            const GuessBlocks::Row guess = guesses[place];
            std::array<std::int16_t, GuessBlocks::lanes> spare{};
            for (std::size_t other = 0; other < length; ++other)
                for (std::size_t lane = 0; lane < GuessBlocks::lanes; ++lane)
                    spare[lane] = static_cast<std::int16_t>(
                        spare[lane] +
                        isFree[other][lane] *
                            ((word[other] == guess[lane]) -
                             (other < place) * (guesses[other][lane] == guess[lane])));
            for (std::size_t lane = 0; lane < GuessBlocks::lanes; ++lane)
                pattern[lane] = static_cast<Pattern>(
                    3 * pattern[lane] + (isFree[place][lane] == 0 ? 2 : spare[lane] > 0));
        }
        *patterns++ = pattern;
    }
}

/// Each length has code of its own, with its loops unrolled.
template <std::size_t length = mostWordSymbols>
auto markerFor(int wanted, [[maybe_unused]] ScoringPath path) {
    if constexpr (length > allowedWordLengths.low)
        if (wanted < static_cast<int>(length))
            return markerFor<length - 1>(wanted, path);
#ifdef GUESSWORK_AVX2
    if (path == ScoringPath::Fastest && __builtin_cpu_supports("avx2"))
        return &markWithAvx2<length>;
#endif
    return &markPortably<length>;
}

} // namespace

GuessBlocks::GuessBlocks(const Lexicon& lexicon, WordIds guesses, ScoringPath path)
    : lexicon_(lexicon), guesses_(guesses.size()), symbols_(blocks() * lexicon.length),
      marker_(markerFor(lexicon.length, path)) {
    const std::size_t length = lexicon.length;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        for (std::size_t place = 0; place < length; ++place)
            symbols_[index / lanes * length + place][index % lanes] =
                lexicon.symbols[guesses[index] * length + place];
}

void GuessBlocks::mark(std::size_t block, WordIds secrets, Row* patterns) const {
    marker_(&symbols_[block * lexicon_.length], lexicon_.symbols.data(), secrets, patterns);
}

} // namespace guesswork

#include "word/pattern.h"

#include "word/facts.h"

namespace guesswork {

Pattern patternOf(std::u32string_view secret, std::u32string_view guess) {
    // A bit for each place of the secret.
    unsigned placed = 0;
    for (std::size_t place = 0; place < secret.size(); ++place)
        placed |= unsigned{secret[place] == guess[place]} << place;
    unsigned spare = ~placed;
    unsigned pattern = 0;
    for (std::size_t place = 0; place < secret.size(); ++place) {
        if ((placed >> place & 1) != 0) {
            pattern = 3 * pattern + 2;
            continue;
        }
        unsigned same = 0;
        for (std::size_t other = 0; other < secret.size(); ++other)
            same |= unsigned{secret[other] == guess[place]} << other;
        same &= spare;
        spare ^= same & (0 - same);
        pattern = 3 * pattern + unsigned{same != 0};
    }
    return static_cast<Pattern>(pattern);
}

Answer wordAnswer(std::u32string_view secret, std::u32string_view guess) {
    return answerOfPattern(patternOf(secret, guess));
}

Answer winningWordAnswer(int length) {
    return answerOfPattern(patternCount(length) - 1);
}

Answer answerOfMarks(std::span<const Mark> marks) {
    std::size_t pattern = 0;
    for (const Mark mark : marks)
        pattern = 3 * pattern + static_cast<std::size_t>(mark);
    return answerOfPattern(pattern);
}

std::vector<Mark> marksOfAnswer(Answer answer, int length) {
    std::vector<Mark> marks(length);
    auto pattern = static_cast<unsigned>(answer) - firstWordAnswer;
    for (int place = length; place-- > 0; pattern /= 3)
        marks[place] = static_cast<Mark>(pattern % 3);
    return marks;
}

} // namespace guesswork

#include "games/word/keyboard.h"

#include "games/word/tiles.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace guesswork {
namespace {

constexpr std::size_t keysAcross = 10;
constexpr std::size_t mostKeys = 39;
constexpr char32_t backKey = U'←';
/// A draft is minus a number with a digit for each key, which keeps it apart from any guess.
constexpr Value draftBase = 64;

/// Sorted, and with all of a–z or 0–9 if any of them. Empty where they are too many for keys.
std::u32string alphabetOf(const WordList& words) {
    std::bitset<128> ascii;
    std::u32string symbols;
    for (Value value = 0; value < words.size() && symbols.size() <= mostKeys; ++value) {
        for (const char32_t symbol : words.word(value)) {
            if (symbol < ascii.size() ? ascii[symbol]
                                      : symbols.find(symbol) != std::u32string::npos)
                continue;
            const auto [first, last] = symbol >= U'a' && symbol <= U'z' ? std::pair(U'a', U'z')
                                       : symbol >= U'0' && symbol <= U'9'
                                           ? std::pair(U'0', U'9')
                                           : std::pair(symbol, symbol);
            for (char32_t key = first; key <= last; ++key) {
                symbols += key;
                if (key < ascii.size())
                    ascii.set(key);
            }
        }
    }
    std::ranges::sort(symbols);
    return symbols.size() <= mostKeys ? symbols : std::u32string();
}

} // namespace

Keyboard::Keyboard(const BoardInput& input)
    : input_(input), keys_(alphabetOf(input.frame.setup().words)) {
    std::u32string rest = keys_;
    if (std::erase_if(rest, [](char32_t key) { return key >= U'a' && key <= U'z'; }) > 0)
        rows_ = {U"qwertyuiop", U"asdfghjkl", U"zxcvbnm"};
    if (keys_.empty()) {
        for (const Turn turn : input.line().answeredTurns())
            for (const char32_t symbol : input.frame.setup().words.word(turn.guess))
                if (rest.find(symbol) == std::u32string::npos)
                    rest += symbol;
        rest.erase(0, rest.size() - std::min(rest.size(), 2 * keysAcross));
    }
    for (std::size_t first = 0; first < rest.size(); first += keysAcross)
        rows_.push_back(rest.substr(first, keysAcross));
    if (!keys_.empty() && input.frame.conceals() && !input.frame.isForHandout)
        rows_.back() += backKey;
}

std::u32string Keyboard::draft() const {
    std::u32string typed;
    for (Value rest = -input_.draft; rest > 0; rest /= draftBase)
        if (const auto key = static_cast<std::size_t>(rest % draftBase - 1); key < keys_.size())
            typed.insert(typed.begin(), keys_[key]);
    return typed;
}

double Keyboard::height(double width, double pitch) const {
    return static_cast<double>(rows_.size()) * std::min(pitch, width / keysAcross);
}

BoardSpot Keyboard::spotOf(const QRectF& place, char32_t key) const {
    const Value typed = std::min<Value>(input_.draft, 0);
    const std::size_t index = keys_.find(key);
    if (index == std::u32string::npos)
        return {place, {}, typed / draftBase};
    const WordList& words = input_.frame.setup().words;
    if (const std::u32string word = draft() + key; std::ssize(word) == words.length())
        return {place, {}, words.valueOf(word), true};
    return {place, {}, typed * draftBase - static_cast<Value>(index) - 1};
}

void Keyboard::paint(const Canvas& canvas, const QRectF& room,
                     std::vector<BoardSpot>& spots) const {
    const WordList& words = input_.frame.setup().words;
    std::map<char32_t, Mark> known;
    for (const Turn turn : input_.line().answeredTurns()) {
        const std::vector<Mark> marks = marksOfAnswer(turn.answer, words.length());
        for (std::size_t place = 0; place < marks.size(); ++place) {
            Mark& best = known[words.word(turn.guess)[place]];
            best = std::max(best, marks[place]);
        }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const auto count = static_cast<double>(rows_[row].size());
        const double tall = room.height() / static_cast<double>(rows_.size());
        const double pitch = std::min(tall, room.width() / count);
        QRectF place(room.center().x() - count * pitch / 2,
                     room.top() + static_cast<double>(row) * tall, pitch, pitch);
        for (const char32_t key : rows_[row]) {
            const auto mark = known.find(key);
            paintTile(canvas, place - QMarginsF(1, 1, 1, 1) * 0.06 * pitch, key,
                      mark == known.end() ? std::nullopt : std::optional(mark->second),
                      canvas.colors.border);
            if (!keys_.empty() && input_.frame.conceals())
                spots.push_back(spotOf(place, key));
            place.translate(pitch, 0);
        }
    }
}

} // namespace guesswork

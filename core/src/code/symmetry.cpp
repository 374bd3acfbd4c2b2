#include "code/symmetry.h"

#include <algorithm>
#include <bit>

namespace guesswork {
namespace {

ColorSet colorsIn(Value code, int pegs) {
    ColorSet colors = 0;
    for (int peg = 0; peg < pegs; ++peg)
        colors |= onlyColor(pegColor(code, pegs, peg));
    return colors;
}

} // namespace

CodeSymmetry::CodeSymmetry(const Setup& setup, std::span<const Turn> turns,
                           std::span<const PackedCode> candidates)
    : pegs_(setup.pegs), absent_(allColors(setup.colors)), untried_(absent_) {
    for (const PackedCode& candidate : candidates)
        absent_ &= ~colorsIn(candidate.code, pegs_);
    untried_ &= ~absent_;
    for (const Turn& turn : turns)
        untried_ &= ~colorsIn(turn.guess, pegs_);
    for (int left = 0; left < pegs_; ++left) {
        for (int right = left + 1; right < pegs_; ++right) {
            const auto agree = [&](const Turn& turn) {
                return pegColor(turn.guess, pegs_, left) == pegColor(turn.guess, pegs_, right);
            };
            if (std::ranges::all_of(turns, agree)) {
                alikePegs_.emplace_back(left, right);
                break;
            }
        }
    }
}

Value CodeSymmetry::lowerTwin(Value code) const {
    for (const auto& [left, right] : alikePegs_) {
        const int leftColor = pegColor(code, pegs_, left);
        const int rightColor = pegColor(code, pegs_, right);
        if (leftColor > rightColor) {
            const Value change = leftColor ^ rightColor;
            return code ^ change << 4 * (pegs_ - 1 - left) ^ change << 4 * (pegs_ - 1 - right);
        }
    }
    return withLowestColors(code);
}

/// Renames interchangeable colours so that they first appear in ascending order.
Value CodeSymmetry::withLowestColors(Value code) const {
    std::array<int, mostColors> names{};
    ColorSet renamed = 0;
    ColorSet taken = 0;
    Value twin = 0;
    for (int peg = 0; peg < pegs_; ++peg) {
        const int color = pegColor(code, pegs_, peg);
        const ColorSet own = onlyColor(color);
        if ((renamed & own) == 0) {
            const ColorSet alike = (absent_ & own) != 0    ? absent_
                                   : (untried_ & own) != 0 ? untried_
                                                           : own;
            names[color] = std::countr_zero(alike & ~taken);
            renamed |= own;
            taken |= onlyColor(names[color]);
        }
        twin = twin << 4 | names[color];
    }
    return twin;
}

std::vector<PackedCode> CodeSymmetry::withoutTwins(std::span<const PackedCode> codes) const {
    std::vector<PackedCode> kept;
    for (const PackedCode& packed : codes)
        if (lowerTwin(packed.code) == packed.code)
            kept.push_back(packed);
    return kept;
}

} // namespace guesswork

#pragma once

#include <cmath>
#include <compare>
#include <limits>

namespace guesswork {

/// A real number, 0 or more, with a double's digits and a far wider exponent, so that the far tails
/// of odds do not underflow. It rounds as doubles do, so it is exact on whole weights.
class WideReal {
public:
    WideReal() = default;
    explicit WideReal(double value) : WideReal(value, 0) {}

    static WideReal twoToThe(double exponent) {
        const double level = std::round(exponent / bitsPerLevel);
        return {std::exp2(exponent - level * bitsPerLevel), level};
    }

    bool isZero() const { return mantissa_ == 0; }
    double log2() const { return std::log2(mantissa_) + level_ * bitsPerLevel; }

    /// 0 or infinite beyond the range of a double.
    double toDouble() const {
        if (level_ == 0)
            return mantissa_;
        if (std::abs(level_) > 2)
            return level_ < 0 ? 0 : infinity;
        return std::ldexp(mantissa_, static_cast<int>(level_ * bitsPerLevel));
    }

    friend WideReal operator+(WideReal a, WideReal b) {
        if (a.level_ == b.level_)
            return {a.mantissa_ + b.mantissa_, a.level_};
        const WideReal big = a.level_ > b.level_ ? a : b;
        const WideReal little = a.level_ > b.level_ ? b : a;
        if (big.level_ - little.level_ > 1)
            return big;
        return {big.mantissa_ + little.mantissa_ / levelFactor, big.level_};
    }
    WideReal& operator+=(WideReal other) { return *this = *this + other; }

    friend WideReal operator*(WideReal a, WideReal b) {
        return {a.mantissa_ * b.mantissa_, a.level_ + b.level_};
    }
    /// The divisor is not 0.
    friend WideReal operator/(WideReal a, WideReal b) {
        return {a.mantissa_ / b.mantissa_, a.level_ - b.level_};
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implicit 0 for a pointer.
    auto operator<=>(const WideReal&) const = default;

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    static constexpr double bitsPerLevel = 512;
    static constexpr double levelFactor = 0x1p512;

    WideReal(double mantissa, double level) {
        if (mantissa == 0)
            return;
        for (; mantissa >= 0x1p256; ++level)
            mantissa /= levelFactor;
        for (; mantissa < 0x1p-256; --level)
            mantissa *= levelFactor;
        level_ = level;
        mantissa_ = mantissa;
    }

    // The value is mantissa · 2^(512 · level), with a whole level and a mantissa in
    // [2^−256, 2^256). Each value has one form, so the members compare in this order.
    double level_ = -infinity;
    double mantissa_ = 0;
};

/// Figures that differ by less than this share are a tie that rounding has disturbed.
constexpr double tieTolerance = 1e-12;

inline bool clearlyAbove(WideReal a, WideReal b) {
    return a > b * WideReal(1 + tieTolerance);
}

} // namespace guesswork

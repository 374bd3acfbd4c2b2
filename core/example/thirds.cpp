#include <guesswork/analysis.h>

#include <iostream>

using namespace guesswork;

namespace {

/// Guesses a third of the way up, where binary search goes halfway.
class Thirds : public Strategy {
public:
    Value guess(const Position& position, Seed /*seed*/, const Task& /*task*/) const override {
        const Range left = position.span();
        return left.low + left.size() / 3;
    }
};

void report(const char* name, const Analysis& exact) {
    std::cout << name << ": mean " << exact.mean.value() << ", worst " << exact.worst.value()
              << '\n';
}

} // namespace

int main() {
    try {
        const GamePtr game = makeGame({.range = {1, 100}});
        report("thirds", analyze(*game, Thirds()));
        report("binary", analyze(*game, *makeStrategy(game, "binary")));
    } catch (const std::exception& error) {
        // Such as a guess outside the range, or one that rules nothing out.
        std::cerr << error.what() << '\n';
        return 1;
    }
}

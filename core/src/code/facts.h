#pragma once

#include "guesswork/game.h"

#include <string>
#include <string_view>

// What the program shows of code breaking beyond the shared idea.
namespace guesswork {

/// The most codes that are ever listed.
constexpr Count mostListedCodes = 100'000;

/// The colour, from 0, of a peg counted from the left.
int colorAt(const Setup& setup, Value code, int peg);
Value codeOf(const std::vector<int>& colors);
/// 1–9 for up to nine colours, else 0–9, A, B.
char symbolOf(const Setup& setup, int color);
std::string codeText(const Setup& setup, Value code);
/// Reads exactly `pegs` symbols in either letter case; empty if that is no code of this game.
std::optional<Value> parseCode(const Setup& setup, std::string_view text);

/// The codes that fit, ascending: all of them, or a sample where there are too many to list.
struct Candidates {
    std::vector<Value> codes;
    bool sampled = false;
};
Candidates candidatesOf(const Position& position, const Task& task = {});

/// What constraint propagation makes of the answers so far. Bit c stands for colour c.
struct Propagation {
    std::vector<unsigned> pegColors; ///< per peg, the colours that it can still hold
    Count tries = 0;                 ///< symbols placed on the way to the lowest code that fits
    Count backtracks = 0;
};
Propagation propagate(const Position& position, const Task& task = {});

/// Fitness is how far a code is from fitting every answer, in pegs: 0 fits.
struct Generation {
    int best = 0;
    double mean = 0;
};
/// The run by which the genetic strategy, with this seed, comes to its guess.
struct Evolution {
    Value guess = 0;
    int population = 0;
    std::vector<Generation> generations;
    bool finishedBySearch = false; ///< breeding stalled, and propagation supplied the code
};
Evolution evolve(const Position& position, Seed seed, const Task& task = {});

} // namespace guesswork

#pragma once

#include "facts.h"

#include "number/facts.h"

namespace guesswork::course {

inline std::vector<Claims> halving() {
    return {
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high};
         }},
        {},
        {"62",
         [](const Facts& s) {
             return Figures{
                 s.guess(1), s.guess(2), s.guess(1) + 1, s.guess(2) - 1, s.guess(2) - s.left(2) / 2,
                 s.size,     s.left(1),  s.left(2),      s.left(3),      s.guess(3)};
         }},
        {"", [](const Facts& s) { return Figures{s.guess(5)}; }},
        {"95",
         [](const Facts& s) {
             const Facts counting = s.rival(1);
             return Figures{s.low,
                            s.high,
                            s.turns(),
                            counting.guess(1),
                            counting.guess(2),
                            counting.guess(3),
                            counting.turns(),
                            counting.left(s.turns())};
         }},
        {"7",
         [](const Facts& s) {
             return Figures{s.low,     s.high,    s.left(1), s.left(2), s.left(3),
                            s.left(4), s.left(5), s.left(6), s.worst};
         }},
        {"Goal: at most 5",
         [](const Facts& s) {
             return Figures{s.low,     s.high,    s.worst,   s.guess(1),
                            s.left(1), s.left(2), s.left(3), s.left(4)};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{s.low,    s.high, s.upTo(2 * s.high).worst - s.worst,
                            s.worst,  1000,   s.upTo(100).worst * s.size / 100,
                            s.left(1)};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.size, s.worst, 1'000'000, s.upTo(1'000'000).worst};
         }},
    };
}

inline std::vector<Claims> treeAndAverage() {
    return {
        {},
        {"3",
         [](const Facts& s) {
             return Figures{s.low,      s.high,     s.secret(),    s.guess(1),
                            s.guess(2), s.secret(), s.turns() - 1, s.turns()};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.row(s.worst), s.worst};
         }},
        {"2.43",
         [](const Facts& s) {
             const auto takes = [&](Value secret) { return s.finding(secret).turns(); };
             return Figures{s.low,    s.high,   takes(4), takes(2),  takes(6), takes(1),
                            takes(3), takes(5), takes(7), s.total(), s.size,   s.mean};
         }},
        {"C",
         [](const Facts& s) {
             return Figures{s.games, 1, 2, 3, s.worst, s.row(1), s.row(2), s.row(3), s.row(4)};
         }},
        {"6",
         [](const Facts& s) {
             const Facts big = s.upTo(63);
             return Figures{s.worst, s.size, s.worst, big.low, big.high, 4 * s.worst, big.worst};
         }},
        {"",
         [](const Facts& s) {
             const Facts big = s.upTo(2 * s.high + 1);
             return Figures{s.worst, s.size, big.row(s.worst + 1), big.size};
         }},
        {"2.90",
         [](const Facts& s) {
             const Facts best = s.by("optimal");
             return Figures{s.low, s.high, s.mean, best.total(), s.size, best.mean};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low,    s.high,
                            s.row(1), s.row(2),
                            s.row(3), s.total() == s.by("optimal").total() ? s.row(4) : 0};
         }},
        {},
    };
}

inline std::vector<Claims> theAdversary() {
    return {
        {},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, guessBound(s.size) - 1};
         }},
        {"10",
         [](const Facts& s) {
             return Figures{s.low,          s.high, s.guess(1),   s.left(1),
                            s.guess(1) + 1, s.high, s.left(1) + 1};
         }},
        {"5",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.left(1), s.left(2), s.left(3), s.left(4), s.turns()};
         }},
        {"B",
         [](const Facts& s) {
             return Figures{s.size,
                            s.worst - 1,
                            s.row(1),
                            s.row(2),
                            s.row(3),
                            s.row(4),
                            s.size - s.row(s.worst),
                            s.guess(1) + 1};
         }},
        {"Goal: at most 5",
         [](const Facts& s) {
             return Figures{s.low,         s.high, s.worst, s.guess(1), s.worst, (1 << s.worst) - 1,
                            s.guess(1) - 1};
         }},
        {"4",
         [](const Facts& s) {
             return Figures{s.low,     s.high,    s.left(1),         s.left(2),
                            s.left(3), s.left(4), guessBound(s.size)};
         }},
        {},
        {},
    };
}

inline std::vector<Claims> skillOrLuck() {
    return {
        {},
        {"C",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.rival(1).turns(), s.rival(0).turns()};
         }},
        {"B",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            s.game->start()->bestGuesses(1).at(0).guess,
                            s.mostLeftBy(11),
                            s.left(1),
                            s.mostLeftBy(s.guess(1)),
                            16};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{s.games,         s.low,           s.high,
                            s.rival(0).mean, s.rival(1).mean, s.rival(2).mean};
         }},
        {"",
         [](const Facts& s) {
             const Results race = s.repeat(s.scene.play.rivals);
             const auto share = [&](Count won) {
                 return percent(static_cast<double>(won) / static_cast<double>(s.games));
             };
             return Figures{s.games,
                            share(race.tallies.at(1).wins),
                            share(race.ties),
                            share(race.tallies.at(0).wins),
                            1,
                            10,
                            30,
                            50};
         }},
        {"16",
         [](const Facts& s) {
             return Figures{s.low, s.high,
                            s.repeat({"random"}).tallies.at(0).histogram.rbegin()->first,
                            std::round(1 / s.chanceOf(s.worst))};
         }},
        {},
    };
}

inline std::vector<Claims> liarsAndCodes() {
    return {
        {},
        {"16",
         [](const Facts& s) { return Figures{s.low, s.high, s.guess(1), s.low, s.guess(1), 3}; }},
        {"3",
         [](const Facts& s) {
             return Figures{s.secret(), s.firstLie(), s.secret(), s.guess(s.firstLie())};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.by("repeat").worst, s.worst};
         }},
        {"",
         [](const Facts&) {
             Setup pegs;
             pegs.game = GameKind::Code;
             pegs.pegs = 3;
             const Answer answer = makeGame(pegs)->truthfulAnswer(parseCode(pegs, "123").value(),
                                                                  parseCode(pegs, "134").value());
             return Figures{123, 134, placedPegs(answer), misplacedPegs(answer)};
         }},
        {"4",
         [](const Facts& s) {
             std::vector<Value> fits;
             for (Count index = 0; index < s.size; ++index)
                 if (const Value code = s.game->secretAt(index); s.after(1)->allows(code))
                     fits.push_back(s.numeralOf(code));
             return Figures{s.scene.play.setup.pegs,
                            1,
                            2,
                            s.scene.play.setup.colors,
                            s.numeralOf(s.guess(1)),
                            placedPegs(s.step(1).turn.answer),
                            misplacedPegs(s.step(1).turn.answer),
                            s.size,
                            fits.at(0),
                            fits.at(1),
                            fits.at(2),
                            fits.at(3),
                            s.left(1)};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{s.scene.play.setup.pegs,
                            s.scene.play.setup.colors,
                            s.size,
                            s.size,
                            s.left(1),
                            s.left(2),
                            s.left(3),
                            s.left(4),
                            s.worst,
                            guessBound(s.size),
                            s.scene.play.setup.pegs * s.scene.play.setup.colors};
         }},
        {},
    };
}

} // namespace guesswork::course

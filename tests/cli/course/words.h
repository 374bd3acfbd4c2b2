#pragma once

#include "facts.h"

namespace guesswork::course {

inline Value word(const Facts& s, const char* text) {
    return readGuess(s.scene, text);
}

inline std::vector<Claims> bestFirstWord() {
    return {
        {},
        {"",
         [](const Facts& s) {
             return Figures{s.size, s.mean};
         }},
        {"5",
         [](const Facts& s) {
             return Figures{s.left(1), s.size};
         }},
        {"B",
         [](const Facts& s) {
             const Split clamp = s.split(word(s, "clamp"));
             const Split match = s.split(word(s, "match"));
             return Figures{clamp.branches.size(), clamp.bits, match.branches.size(), match.bits};
         }},
        {"10.91",
         [](const Facts& s) {
             const auto patterns = static_cast<double>(s.game->answers().size());
             return Figures{s.size, std::ceil(s.entropy()), patterns, s.entropy(),
                            std::log2(patterns)};
         }},
        {"",
         [](const Facts& s) {
             const RatedGuess best = s.game->start()->bestGuesses(1).front();
             return Figures{s.split(s.guess(1)).bits, best.bits, s.mostLeftBy(word(s, "slate")),
                            s.split(word(s, "audio")).bits};
         }},
        {"", [](const Facts& s) { return Figures{s.left(2)}; }},
        {"C",
         [](const Facts& s) {
             const auto bestAfter = [&](const char32_t* first) {
                 const auto open = [&](Scene& other) {
                     other.play.setup.first = first;
                     other.play.strategy = "optimal";
                 };
                 return s.changed(open).mean;
             };
             return Figures{bestAfter(U"trace"), bestAfter(U"slate"), bestAfter(U"raise")};
         }},
        {"3.50",
         [](const Facts& s) {
             const Facts unlike = s.changed([](Scene& other) {
                 other.play.setup.words =
                     WordList({U"crane", U"moist", U"pluck", U"sheep", U"tiger", U"windy"});
             });
             return Figures{s.size, s.entropy(), unlike.size, unlike.mean, s.mean};
         }},
        {},
    };
}

} // namespace guesswork::course

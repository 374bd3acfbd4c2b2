#pragma once

#include "facts.h"

#include "noisy/facts.h"
#include "number/facts.h"
#include "twenty/facts.h"

#include <numeric>

namespace guesswork::course {

inline double weightOf(const Facts& facts, ItemSet items) {
    const std::vector<double>& weights = facts.scene.play.setup.odds.weights;
    return chanceOfItems(*facts.game->start(), items) *
           std::accumulate(weights.begin(), weights.end(), 0.0);
}

inline std::vector<int> failedChecks(const Facts& facts) {
    std::vector<int> places;
    for (const HammingCheck& check : hammingReading(*facts.record.end).checks)
        if (!check.passes.value())
            places.push_back(check.place);
    return places;
}

/// The bits as the digits of a numeral.
inline Value wordHeard(const Facts& facts) {
    Value digits = 0;
    for (const bool bit : hammingReading(*facts.record.end).bits)
        digits = 10 * digits + (bit ? 1 : 0);
    return digits;
}

inline Value wordSent(const Facts& facts) {
    return wordHeard(facts.changed([](Scene& scene) { scene.play.lieAt->clear(); }));
}

inline std::vector<Claims> information() {
    return {
        {},
        {"5.00",
         [](const Facts& s) {
             return Figures{s.size, s.size, s.entropy(), s.worst};
         }},
        {"1.50",
         [](const Facts& s) {
             const auto surprise = [&](Answer answer) { return s.branch(s.guess(1), answer).bits; };
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            surprise(Answer::Lower),
                            surprise(Answer::Correct),
                            surprise(Answer::Higher),
                            s.step(1).expectedBits,
                            std::log2(3)};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            s.step(1).expectedBits,
                            s.low,
                            s.split(s.low).bits,
                            s.branch(s.low, Answer::Higher).count,
                            s.size};
         }},
        {"C",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            s.step(1).gainedBits.value(),
                            s.game->start()->bestGuesses(1).at(0).guess,
                            s.split(8).bits,
                            s.guess(1),
                            s.guess(1),
                            s.step(1).expectedBits};
         }},
        {"1",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.guess(2), s.guess(3), s.by("entropy").guess(1)};
         }},
        {"",
         [](const Facts& s) {
             double bitsLeft = 0;
             for (const Branch& branch : s.split(s.guess(1)).branches)
                 bitsLeft += branch.chance *
                             s.game->start()->after({s.guess(1), branch.answer})->bitsLeft();
             return Figures{s.entropy(), s.guess(1), s.step(1).expectedBits, bitsLeft};
         }},
        {"C",
         [](const Facts& s) {
             const Value richest = s.guess(1), knuth = s.by("minimax").guess(1);
             return Figures{
                 s.scene.play.setup.pegs, s.scene.play.setup.colors, s.split(richest).bits,
                 s.numeralOf(knuth),      s.split(knuth).bits,       s.numeralOf(knuth),
                 s.mostLeftBy(knuth),     s.mostLeftBy(richest),     1111,
                 s.numeralOf(richest)};
         }},
        {},
    };
}

inline std::vector<Claims> unevenOdds() {
    return {
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{s.scene.play.setup.odds.mean,
                            s.guess(1),
                            percent(s.branch(s.guess(1), Answer::Lower).chance),
                            s.step(1).expectedBits,
                            0.5,
                            1};
         }},
        {"5",
         [](const Facts& s) {
             const auto side = [&](Value guess, Answer answer) {
                 return percent(s.branch(guess, answer).chance);
             };
             return Figures{s.low,
                            s.high,
                            s.weight(1),
                            s.weight(2),
                            s.weight(3),
                            s.weight(4),
                            s.weight(5),
                            s.weight(6),
                            s.by("binary").guess(1),
                            side(3, Answer::Higher),
                            4,
                            side(4, Answer::Higher)};
         }},
        {"B",
         [](const Facts& s) {
             return Figures{s.by("binary").mean, s.mean};
         }},
        {"1.65",
         [](const Facts& s) {
             return Figures{s.low,
                            s.low + 1,
                            s.high,
                            s.weight(1),
                            s.weight(2),
                            s.weight(3),
                            s.by("median").guess(1),
                            s.by("median").mean,
                            s.mean};
         }},
        {"",
         [](const Facts& s) {
             std::vector<double> picks = s.scene.play.setup.odds.weights;
             const double students = std::accumulate(picks.begin(), picks.end(), 0.0);
             const auto takeFavourite = [&] {
                 const auto most = std::ranges::max_element(picks);
                 *most = 0;
                 return s.low + (most - picks.begin());
             };
             return Figures{students,
                            s.low,
                            s.high,
                            takeFavourite(),
                            takeFavourite(),
                            percent(s.chanceOf(1) + s.chanceOf(2)),
                            2,
                            s.weight(10) == 0 ? 10 : 0,
                            s.finding(10).turns()};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.rival(0).mean, s.rival(1).mean, s.rival(2).mean};
         }},
        {"",
         [](const Facts& s) {
             const Facts even = s.changed([](Scene& scene) { scene.play.setup.odds = {}; });
             return Figures{s.low, s.high, even.mean};
         }},
        {},
    };
}

inline std::vector<Claims> huffman() {
    return {
        {},
        {"B",
         [](const Facts& s) {
             return Figures{s.step(1).expectedBits, s.by("binary").step(1).expectedBits};
         }},
        {"1.75",
         [](const Facts& s) {
             const auto takes = [&](Value item) { return s.finding(item).turns(); };
             return Figures{takes(1),
                            takes(2),
                            takes(3),
                            takes(4),
                            std::abs(s.mean - s.entropy()) < 1e-9 ? s.mean : 0,
                            static_cast<double>(takes(1) + takes(2) + takes(3) + takes(4)) / 4};
         }},
        {"C",
         [](const Facts&) {
             return Figures{1, 0, 1};
         }},
        {},
        {"",
         [](const Facts& s) {
             const std::vector<HuffmanMerge> merges = huffmanMerges(*s.game->start());
             return Figures{s.weight(1),
                            s.weight(2),
                            s.weight(3),
                            s.weight(4),
                            s.weight(5),
                            weightOf(s, merges.at(1).first),
                            weightOf(s, merges.at(1).second),
                            weightOf(s, merges.at(0).first | merges.at(0).second)};
         }},
        {"1.90",
         [](const Facts& s) {
             return Figures{s.weight(1), s.weight(2), s.weight(3),         s.weight(4),
                            s.entropy(), 1,           s.by("binary").mean, s.mean};
         }},
        {},
        {"2.28",
         [](const Facts& s) {
             return Figures{s.weight(1), s.weight(2),          s.weight(3), s.weight(4),
                            s.weight(5), s.by("huffman").mean, s.mean};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.size,    yesNoBound(s.size),
                            s.mean,    s.entropy(),
                            s.turns(), s.finding(s.high).turns(),
                            2.5,       3.3,
                            s.mean,    4.9};
         }},
        {},
    };
}

inline std::vector<Claims> noiseAndHamming() {
    return {
        {"", [](const Facts& s) { return Figures{percent(s.scene.play.setup.noise)}; }},
        {"0.53",
         [](const Facts& s) {
             const Split split = s.split(s.guess(1));
             const double noise = s.scene.play.setup.noise;
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            percent(noise),
                            split.bits,
                            split.bits - split.information,
                            channelCapacity(noise),
                            noise,
                            1 - noise};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.scene.play.secret.value(), s.turns(), s.secret(),
                            percent(likeliestNumber(*s.record.end)->chance)};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, 1, percent(s.scene.play.setup.confidence),
                            percent(1 - s.scene.play.setup.confidence)};
         }},
        {"7",
         [](const Facts& s) {
             return Figures{s.size,
                            1,
                            s.size,
                            s.worst + 1,
                            s.size * (s.worst + 1),
                            Count{1} << s.worst,
                            3 * yesNoBound(s.size),
                            s.worst};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.turns(),  1, s.secret(),
                            s.secret(), 3, 5,
                            6,          7, QString::number(s.secret(), 2).toInt(),
                            1,          2, 4};
         }},
        {"",
         [](const Facts& s) {
             const std::vector<int> failed = failedChecks(s);
             return Figures{1,           failed.at(0), failed.at(1), failed.at(0), failed.at(1),
                            s.firstLie()};
         }},
        {"6",
         [](const Facts& s) {
             const std::vector<int> failed = failedChecks(s);
             return Figures{
                 wordHeard(s), 1,          failed.at(0), failed.at(1), failed.at(0), failed.at(1),
                 s.firstLie(), wordSent(s)};
         }},
        {"13",
         [](const Facts& s) {
             const std::vector<int> failed = failedChecks(s);
             return Figures{wordHeard(s),
                            3,
                            5,
                            6,
                            7,
                            failed.at(0),
                            failed.at(1),
                            s.firstLie(),
                            wordSent(s),
                            QString::number(s.secret(), 2).toInt(),
                            s.secret()};
         }},
        {},
    };
}

} // namespace guesswork::course

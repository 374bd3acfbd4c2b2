#pragma once

#include "facts.h"

#include "games/common/tables/table_order.h"
#include "list/facts.h"
#include "number/facts.h"

namespace guesswork::course {

/// The stored run of a scene's program, which programs_museum_test holds against real Python.
struct Run {
    explicit Run(const Facts& facts)
        : trace(*runOf(facts.scene).trace), code(runOf(facts.scene).program->code) {}

    Value target() const { return trace.result.tried.target; }
    std::size_t looks() const { return trace.result.looks.size(); }
    Value item(std::size_t look) const { return itemAt(trace.result.looks.at(look)); }
    /// Without its sign, as a numeral is read.
    int result() const { return std::abs(trace.result.detail.toInt()); }
    double atEnd(const QString& name) const {
        return std::ranges::find(trace.steps.back().values, name, &Variable::name)
            ->value.toDouble();
    }
    qsizetype lineOf(const QString& text) const {
        return code.left(code.lastIndexOf(text)).count(u'\n') + 1;
    }

    Trace trace;
    QString code;
};

/// The most that can be paid after this first guess, with the best play from there on.
inline Score billAfter(const Facts& facts, Value guess) {
    const auto budget = [&](Range side) { return side.empty() ? 0 : facts.on(side).worst; };
    return guess + std::max(budget({facts.low, guess - 1}), budget({guess + 1, facts.high}));
}

inline std::vector<Claims> searchingAList() {
    return {
        {"", [](const Facts&) { return Figures{0}; }},
        {"7",
         [](const Facts& s) {
             return Figures{s.item(s.turns()), s.guess(s.turns()), s.worst, s.turns()};
         }},
        {"120",
         [](const Facts& s) {
             const Range open = itemsAmong(s.after(1)->span());
             return Figures{s.item(s.turns()), s.item(1), open.low,  open.high, 2,
                            s.guess(2),        s.item(3), s.item(4), s.item(2)};
         }},
        {"B",
         [](const Facts& s) {
             return Figures{s.item(s.turns()), s.item(1),
                            s.scene.play.setup.length - s.guess(1) - 1, s.item(1)};
         }},
        {"4",
         [](const Facts& s) {
             const Range crossed = itemsAmong(s.record.end->span());
             return Figures{(s.item(3) + s.item(4)) / 2,
                            s.item(1),
                            s.item(2),
                            s.item(3),
                            s.item(4),
                            crossed.low,
                            crossed.high,
                            s.scene.play.setup.length,
                            s.turns()};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.scene.play.setup.length, s.size - s.scene.play.setup.length,
                            s.turns()};
         }},
        {"Goal: at most 4",
         [](const Facts& s) {
             return Figures{s.worst, s.scene.play.items.at(s.guess(1)).toInt(),
                            s.scene.play.items.at(s.guess(1) + 1).toInt()};
         }},
        {},
    };
}

inline std::vector<Claims> whyLogN() {
    return {
        {},
        {"6",
         [](const Facts& s) {
             return Figures{s.low,     s.high,    s.worst - 1, s.high,    s.left(1),
                            s.left(2), s.left(3), s.left(4),   s.left(5), s.worst};
         }},
        {"7",
         [](const Facts& s) {
             const Facts half = s.upTo(s.left(1));
             return Figures{s.low,          s.high, s.left(1), half.worst, s.worst - half.worst,
                            2 * half.worst, s.worst};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.rival(1).worst, s.rival(0).worst};
         }},
        {"",
         [](const Facts&) {
             return Figures{1, 8, 8 / 2, 2, 1, 8, yesNoBound(8), 1024, yesNoBound(1024)};
         }},
        {"C",
         [](const Facts& s) {
             return Figures{10, 10, std::log2(10), s.rival(1).mean, s.size, s.rival(0).mean};
         }},
        {"33",
         [](const Facts& s) {
             return Figures{s.low, s.high, 30, s.finding(s.high).left(30), s.worst - 30, s.worst};
         }},
        {},
    };
}

inline std::vector<Claims> museum() {
    return {
        {},
        {"3",
         [](const Facts& s) {
             return Figures{Run(s).target(), Run(s).item(0), Run(s).item(1), Run(s).item(2),
                            Run(s).looks()};
         }},
        {"B",
         [](const Facts& s) {
             const Run run(s);
             return Figures{1, run.target(), run.atEnd("low"), run.atEnd("high"), run.atEnd("mid"),
                            1};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{2, Run(s).target(), Run(s).result(), 0};
         }},
        {"",
         [](const Facts& s) {
             const Run run(s);
             return Figures{3, run.target(), 0, run.trace.result.tried.length - 1,
                            run.atEnd("high")};
         }},
        {"",
         [](const Facts& s) {
             const Run run(s);
             return Figures{4,           run.target(),           run.item(0),
                            run.item(1), run.lineOf("> target"), run.item(0)};
         }},
        {"",
         [](const Facts& s) {
             const Run run(s);
             return Figures{5, run.target(), run.atEnd("mid"), run.lineOf("find(")};
         }},
        {"",
         [](const Facts& s) {
             const Run run(s);
             return Figures{6, run.target(), run.atEnd("high"), 2, run.atEnd("mid")};
         }},
        {"C",
         [](const Facts& s) {
             const Run run(s);
             return Figures{7, run.target(), run.result(), run.trace.steps.back().line};
         }},
        {"",
         [](const Facts& s) {
             return Figures{8,  s.high,   32, Run(s).trace.result.looks.at(0) + 1 + s.high,
                            32, INT32_MAX};
         }},
        {"", [](const Facts& s) { return Figures{Run(s).trace.result.looks.at(1)}; }},
        {},
    };
}

inline std::vector<Claims> paying() {
    return {
        {"",
         [](const Facts&) {
             return Figures{6, 6};
         }},
        {"$22",
         [](const Facts& s) {
             return Figures{s.low,      s.high,     s.secret(),     s.guess(1),
                            s.guess(2), s.guess(3), s.record.score, s.record.score + s.secret()};
         }},
        {"$4",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            s.guess(2),
                            s.by("binary").worst,
                            s.by("binary").guess(1)};
         }},
        {"Goal: at most $16",
         [](const Facts& s) {
             return Figures{s.worst, s.low, s.high, s.guess(1), s.guess(2), s.record.score};
         }},
        {"B",
         [](const Facts& s) {
             const Facts below = s.upTo(s.guess(1) - 1), above = s.on({s.guess(1) + 1, s.high});
             return Figures{s.guess(1),  below.size, below.worst, above.size,
                            above.worst, s.guess(1), above.worst, s.worst};
         }},
        {"",
         [](const Facts& s) {
             const Facts dear = s.finding(8);
             return Figures{s.secret(),
                            s.turns(),
                            s.record.score,
                            dear.secret(),
                            dear.turns(),
                            dear.record.score,
                            s.finding(s.high).record.score == s.worst ? s.high : 0};
         }},
        {"B",
         [](const Facts& s) {
             const Facts safe = s.rival(0), halves = s.rival(1);
             return Figures{s.low, s.high, halves.mean, safe.mean, halves.worst, safe.worst};
         }},
        {},
    };
}

inline std::vector<Claims> dynamicProgramming() {
    return {
        {},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.worst, s.low + s.high};
         }},
        {"$10",
         [](const Facts& s) {
             return Figures{s.low,           s.low + 1, s.high,          s.low,
                            billAfter(s, 9), s.high,    billAfter(s, 11)};
         }},
        {},
        {"",
         [](const Facts& s) {
             return Figures{s.low,     s.high, s.low, s.low + 1, s.high, billAfter(s, s.low),
                            s.guess(1)};
         }},
        {"$16",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.low,
                            8,
                            9,
                            s.high,
                            billAfter(s, 7),
                            billAfter(s, 8),
                            billAfter(s, 9),
                            billAfter(s, 10),
                            s.worst};
         }},
        {"A",
         [](const Facts& s) {
             return Figures{5, 6, 1, 3, s.worst};
         }},
        {"5",
         [](const Facts& s) {
             return Figures{s.low,
                            s.high,
                            s.guess(1),
                            s.upTo(s.guess(1) - 1).worst,
                            s.on({s.guess(1) + 1, s.high}).worst,
                            s.worst,
                            billAfter(s, 4)};
         }},
        {"Goal: at most $14",
         [](const Facts& s) {
             return Figures{s.low, s.high, s.guess(1), s.guess(2), s.worst, s.upTo(8).guess(1)};
         }},
        {"",
         [](const Facts& s) {
             return Figures{s.low, s.high, TableOrder(s.scene.play.setup.range, false).cells(),
                            s.worst};
         }},
    };
}

} // namespace guesswork::course

#pragma once

#include "game/exercise.h"
#include "game/game_ui.h"
#include "game/scene.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

// Students who follow a worksheet's rule as it is worded, with nothing of the core.
namespace guesswork::pencil {

constexpr double rounding = 1e-9;

inline double bitsOf(const std::vector<double>& parts) {
    double total = 0;
    double bits = 0;
    for (const double part : parts)
        total += part;
    for (const double part : parts)
        bits -= part > 0 ? part / total * std::log2(part / total) : 0;
    return bits;
}

/// A cell of the table that the sheet prints, or `otherwise` if it has no such row.
inline double given(const Scene& scene, const QString& heading, Count column, double otherwise) {
    for (const QStringList& row : scene.play.game->exercise->givens(scene))
        if (row.front() == heading)
            return row.at(1 + column).toDouble();
    return otherwise;
}

class NumberStudent {
public:
    explicit NumberStudent(const Scene& scene) : scene_(scene) {}

    QStringList guessesFor(Value secret) const {
        QStringList guesses;
        for (Range left = scene_.play.setup.range; left.contains(secret);) {
            const Value guess = pick(left).first;
            guesses << QString::number(guess);
            left = guess < secret ? Range{guess + 1, left.high} : Range{left.low, guess - 1};
        }
        return guesses;
    }

private:
    double weight(Range run) const {
        const std::vector<double>& weights = scene_.play.setup.odds.weights;
        double sum = 0;
        for (Value number = run.low; number <= run.high; ++number)
            sum += weights.empty() ? 1 : weights[std::size_t(number - scene_.play.setup.range.low)];
        return sum;
    }
    double bits(Range run, Value x) const {
        return bitsOf({weight({run.low, x - 1}), weight({x, x}), weight({x + 1, run.high})});
    }

    /// The lowest guess of least cost, and that cost.
    std::pair<Value, double> pick(Range run) const {
        const std::string& rule = scene_.play.strategy;
        if (run.empty() || (rule == "min-cost" && run.size() == 1))
            return {run.low, 0};
        if (rule == "binary")
            return {(run.low + run.high) / 2, 0};
        std::pair<Value, double> best{0, 1e18};
        for (Value x = run.low; x <= run.high; ++x) {
            if (rule == "median" && 2 * weight({run.low, x}) >= weight(run))
                return {x, 0};
            if (rule == "median" || weight({x, x}) == 0)
                continue;
            double cost = rule == "entropy" ? -bits(run, x) : bits(run, x);
            if (rule == "optimal" || rule == "min-cost") {
                const double below =
                    weight({run.low, x - 1}) > 0 ? pick({run.low, x - 1}).second : 0;
                const double above =
                    weight({x + 1, run.high}) > 0 ? pick({x + 1, run.high}).second : 0;
                cost = rule == "optimal" ? below + above + weight(run)
                                         : double(x) + std::max(below, above);
            }
            if (cost < best.second - rounding)
                best = {x, cost};
        }
        return best;
    }

    const Scene& scene_;
};

class ListStudent {
public:
    explicit ListStudent(const Scene& scene) : scene_(scene) {}

    /// The secrets count gaps and items in their order, from 0.
    QStringList guessesFor(Value secret) const {
        QStringList looks;
        for (Range left{0, scene_.play.setup.length - 1}; !left.empty();) {
            const Value index = pick(left).first;
            looks << QString::number(given(scene_, "Item", index, 0));
            if (secret == 2 * index + 1)
                break;
            left = secret > 2 * index ? Range{index + 1, left.high} : Range{left.low, index - 1};
        }
        return looks;
    }

private:
    double item(Value index) const { return given(scene_, "Weight", index, 1); }

    /// With the gaps in and around it.
    double weight(Range run) const {
        double sum = 0;
        for (Value index = run.low; index <= run.high + 1; ++index)
            sum += given(scene_, "Gap before", index,
                         scene_.play.setup.odds.kind == OddsKind::Even ? 1 : 0) +
                   (index <= run.high ? item(index) : 0);
        return sum;
    }

    std::pair<Value, double> pick(Range run) const {
        const std::string& rule = scene_.play.strategy;
        if (run.empty() || rule == "linear")
            return {run.low, 0};
        if (rule == "binary")
            return {(run.low + run.high) / 2, 0};
        std::pair<Value, double> best{run.high, 1e18};
        for (Value x = run.low; x <= run.high; ++x) {
            const Range before{run.low, x - 1};
            const Range after{x + 1, run.high};
            if (rule == "median" && 2 * (weight(before) + item(x)) >= weight(run))
                return {x, 0};
            if (rule == "median")
                continue;
            const double cost = rule == "entropy"
                                    ? -bitsOf({weight(before), item(x), weight(after)})
                                    : pick(before).second + pick(after).second + weight(run);
            if (cost < best.second - rounding)
                best = {x, cost};
        }
        return best;
    }

    const Scene& scene_;
};

/// A set of items has a bit for each.
class YesNoStudent {
public:
    using Items = std::uint64_t;

    explicit YesNoStudent(const Scene& scene) : scene_(scene) {
        for (Count item = 0; item < scene.play.setup.range.size(); ++item)
            items_.push_back(Items{1} << item);
    }

    std::vector<Items> questionsFor(Count item) const {
        std::vector<Items> questions;
        for (Items left = 2 * items_.back() - 1; !std::has_single_bit(left);) {
            const Items side = oneSideOf(left);
            const Items first = Items{1} << std::countr_zero(left);
            questions.push_back((side & first) != 0 ? side : left & ~side);
            left &= ((side >> item) & 1) != 0 ? side : ~side;
        }
        return questions;
    }

private:
    double weight(Items items) const {
        double sum = 0;
        for (const Items item : items_)
            sum += (items & item) != 0 ? given(scene_, "Weight", std::countr_zero(item), 1) : 0;
        return sum;
    }

    Items lastJoinedInto(Items whole) const {
        std::vector<Items> groups = items_;
        while (true) {
            std::ranges::stable_sort(groups, {}, [this](Items group) { return weight(group); });
            const Items joined = groups.at(0) | groups.at(1);
            if (joined == whole)
                return groups[0];
            groups.erase(groups.begin(), groups.begin() + 2);
            groups.push_back(joined);
        }
    }

    Items oneSideOf(Items left) const {
        const std::string& rule = scene_.play.strategy;
        if (rule == "huffman")
            return lastJoinedInto(left);
        std::vector<Items> row = items_;
        std::erase_if(row, [left](Items item) { return (left & item) == 0; });
        if (rule != "binary")
            std::ranges::stable_sort(row, {}, [this](Items item) { return -weight(item); });
        const auto unlike = [&](Items side) { return std::abs(2 * weight(side) - weight(left)); };
        Items side = row.front();
        for (std::size_t next = 1; next < row.size(); ++next) {
            if (rule == "binary" ? 2 * next >= row.size()
                                 : rule != "fano" || unlike(side | row[next]) >= unlike(side))
                break;
            side |= row[next];
        }
        return side;
    }

    const Scene& scene_;
    std::vector<Items> items_;
};

/// For codes whose symbols are the digits from 1 on, and may repeat.
class CodeStudent {
public:
    explicit CodeStudent(const Scene& scene) : rule_(scene.play.strategy) {
        for (int peg = 0; peg < scene.play.setup.pegs; ++peg)
            for (const QString& start : std::exchange(codes_, {}))
                for (int symbol = 1; symbol <= scene.play.setup.colors; ++symbol)
                    codes_ << start + QString::number(symbol);
    }

    QStringList guessesFor(const QString& secret) const {
        QStringList guesses;
        for (QStringList fitting = codes_; !guesses.endsWith(secret);) {
            const QString guess = pick(fitting);
            guesses << guess;
            fitting.removeIf(
                [&](const QString& code) { return answer(code, guess) != answer(secret, guess); });
        }
        return guesses;
    }

private:
    static std::pair<int, int> answer(const QString& secret, const QString& guess) {
        int placed = 0;
        int shared = 0;
        QString unused = secret;
        for (qsizetype peg = 0; peg < guess.size(); ++peg) {
            placed += secret[peg] == guess[peg] ? 1 : 0;
            if (const qsizetype place = unused.indexOf(guess[peg]); place >= 0) {
                unused.remove(place, 1);
                ++shared;
            }
        }
        return {placed, shared - placed};
    }

    double costOf(const QString& guess, const QStringList& fitting) const {
        std::map<std::pair<int, int>, double> sizes;
        for (const QString& code : fitting)
            ++sizes[answer(code, guess)];
        std::vector<double> parts;
        double squares = 0;
        for (const auto& [reply, size] : sizes) {
            parts.push_back(size);
            squares += size * size;
        }
        const std::map<std::string, double> costs{{"first-consistent", 0},
                                                  {"minimax", std::ranges::max(parts)},
                                                  {"most-parts", -double(parts.size())},
                                                  {"expected-size", squares},
                                                  {"entropy", -bitsOf(parts)}};
        return costs.at(rule_);
    }

    QString pick(const QStringList& fitting) const {
        QString best = fitting.front();
        for (const QString& guess : fitting + codes_)
            if (costOf(guess, fitting) < costOf(best, fitting) - rounding)
                best = guess;
        return best;
    }

    std::string rule_;
    QStringList codes_{QString()};
};

} // namespace guesswork::pencil

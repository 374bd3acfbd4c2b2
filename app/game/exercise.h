#pragma once

#include "game/scene.h"
#include "guesswork/game.h"

#include <limits>

namespace guesswork {

class Random;

/// A strategy as a student follows it with a pencil.
struct Method {
    static constexpr Count anySize = std::numeric_limits<Count>::max();
    /// As many as a sheet can list.
    static constexpr Count mostWeights = 30;

    std::string_view strategy;
    Count most = anySize; ///< of Exercise::size()
    QString rule;         ///< with its tie-break
    QString example = {}; ///< of another setup, so that it answers nothing on the sheet
    bool usesOdds = false;
};

/// A row of the table in which a game is played on paper. A column with no heading is left out.
struct PaperTurn {
    QString left; ///< before the guess
    QString guess;
    QString answer;
};

/// How a game is set on a worksheet. Any odds of a scene that it is handed are listed weights.
class Exercise {
public:
    virtual ~Exercise() = default;

    /// What is hidden, how it is asked for, and how a game is scored.
    virtual QString rules(const Scene& scene) const = 0;
    /// Those of the game's strategies that can be followed by hand.
    virtual std::vector<Method> methods(const Setup& setup) const = 0;
    /// The number of things to choose from.
    virtual Count size(const Setup& setup) const { return setup.range.size(); }
    /// The items and their weights: rows that each begin with their heading.
    virtual QList<QStringList> givens(const Scene& /*scene*/) const { return {}; }
    /// How likely the secrets are.
    virtual QString weighing(const Scene& scene) const;
    /// Cuts a long list down to what the scene's strategy can be followed for.
    virtual void shorten(Scene& /*scene*/) const {}
    /// Puts listed weights in place of any other uneven odds.
    virtual void listWeights(Setup& /*setup*/) const {}
    /// Makes it another game of about the same size. The weights are varied apart from this.
    virtual void vary(Scene& /*scene*/, Random& /*random*/) const {}

    virtual PaperTurn headings(const Scene& scene) const = 0;
    virtual PaperTurn write(const Scene& scene, const Position& before, Turn turn) const;
    /// How its decision tree is drawn; empty if that is too much to ask.
    virtual QString treeRules(const Scene& /*scene*/) const { return {}; }
};

// What the games' exercises share.

/// Whole numbers up to 20 in about these proportions. Only 0 becomes 0.
std::vector<double> smallWeights(std::vector<double> chances);
/// A size within an eighth of this one.
Count likeSize(Count size, Random& random);
/// Moves a range a little, and with even odds gives it a like size.
void moveRange(Setup& setup, Random& random);
/// Leaves out up to an eighth of the names.
void dropSome(QStringList& names, Random& random);
/// A row of givens.
QStringList weightsRow(const QString& heading, const std::vector<double>& weights);

} // namespace guesswork

#include "games/common/numbers/number_exercise.h"

#include "base/format.h"
#include "game/game_ui.h"
#include "number/facts.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

QString NumberExercise::rules(const Scene& scene) const {
    return joined(
        tr("The secret is a whole number from %1 to %2. Each guess is answered “higher” if the secret is higher, “lower” if it is lower, or “correct”.")
            .arg(numberText(scene.play.setup.range.low), numberText(scene.play.setup.range.high)),
        scoreRule());
}

QString NumberExercise::scoreRule() const {
    return tr("The score is the number of guesses, the right one included.");
}

std::vector<Method> NumberExercise::methods(const Setup& setup) const {
    const QString middle = tr(
        "Guess the middle of the numbers left: add the lowest and the highest, halve, and round down.");
    const QString middleExample = tr("With 201 to 206 left, 407 ÷ 2 = 203.5, so guess 203.");
    const QString lowest = tr("Guess the lowest number left.");
    std::vector<Method> methods{{"binary", Method::anySize, middle, middleExample},
                                {"linear", Method::anySize, lowest}};
    if (hasOdds(setup)) {
        addWeighing(methods, setup);
        return methods;
    }
    methods.push_back({"median", Method::anySize, middle, middleExample});
    methods.push_back({"entropy", Method::anySize, middle, middleExample});
    methods.push_back({"least-informative", Method::anySize, lowest});
    methods.push_back({"optimal", 10, joined(tr("Each number weighs 1."), bestRoot())});
    return methods;
}

QString NumberExercise::bestRoot() {
    return tr(
        "The cost of a run of no numbers is 0. For any other run, try each x in it: the cost of the run below x plus that of the run above x. The least such sum, plus the weight of the whole run, is its cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest.");
}

void NumberExercise::addWeighing(std::vector<Method>& methods, const Setup& setup) {
    const QString ofZero = std::ranges::count(setup.odds.weights, 0.0) == 0
                               ? QString()
                               : tr("Never guess a number of weight 0 while any weight is left.");
    const QString bits = tr(
        "For each number left, find the chances of “lower”, “correct” and “higher” from the weights left. Its bits are the sum of −p × log₂p over these chances p.");
    const QString bitsExample = tr("Chances of ½, ¼ and ¼ give 0.5 + 0.5 + 0.5 = 1.5 bits.");
    const auto add = [&](std::string_view strategy, Count most, const QString& rule,
                         const QString& example) {
        methods.push_back({strategy, most, joined(rule, ofZero), example, true});
    };
    add("median", Method::mostWeights,
        tr("Add up the weights of the numbers left, from the lowest on. Guess the first number at which the sum reaches half of their total."),
        tr("Weights of 2, 1, 4 and 3 total 10. The sums run 2, 3, 7, so guess the third."));
    add("entropy", 8, joined(bits, tr("Guess the one with the most bits; in a tie, the lowest.")),
        bitsExample);
    add("least-informative", 8,
        joined(bits, tr("Guess the one with the fewest bits; in a tie, the lowest.")), bitsExample);
    add("optimal", 7, bestRoot(),
        tr("Two numbers that weigh 30 and 50 cost 30 and 50 alone. Together, the first as x leaves 50 and the second 30. So guess the second, at a cost of 30 + 80 = 110."));
}

QList<QStringList> NumberExercise::givens(const Scene& scene) const {
    if (!hasOdds(scene.play.setup))
        return {};
    QStringList numbers{tr("Number")};
    for (Value number = scene.play.setup.range.low; number <= scene.play.setup.range.high; ++number)
        numbers << numberText(number);
    return {numbers, weightsRow(tr("Weight"), scene.play.setup.odds.weights)};
}

void NumberExercise::listWeights(Setup& setup) const {
    const GamePtr game = makeGame(setup);
    std::vector<double> chances;
    for (Value number = setup.range.low; number <= setup.range.high; ++number)
        chances.push_back(chanceWithin(*game, {number, number}, setup.range));
    setup.odds.kind = OddsKind::Weights;
    setup.odds.weights = smallWeights(chances);
}

void NumberExercise::vary(Scene& scene, Random& random) const {
    moveRange(scene.play.setup, random);
}

PaperTurn NumberExercise::headings(const Scene& /*scene*/) const {
    return {tr("Numbers left"), tr("Guess"), tr("Answer")};
}

QString NumberExercise::treeRules(const Scene& /*scene*/) const {
    return tr(
        "Write the first guess at the top. Under each guess, the next one after “lower” goes to the left, and that after “higher” to the right.");
}

} // namespace guesswork

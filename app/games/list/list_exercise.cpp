// Searching a list on paper.
#include "games/list/list_game.h"

#include "base/format.h"
#include "game/exercise.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"
#include "shared/random.h"
#include "shared/referee.h"

#include <QCoreApplication>

#include <algorithm>

namespace guesswork {
namespace {

class ListExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    QString rules(const Scene& /*scene*/) const override {
        return tr(
            "The secret is an item of this sorted list, or it is absent and falls in a gap before, between or after the items. A look at an item is answered “higher” if the secret comes after it, “lower” if before, or “correct”. The game ends at the item, or when no item is left. The score is the number of looks.");
    }

    std::vector<Method> methods(const Setup& setup) const override {
        constexpr Count mostItems = 64;
        std::vector<Method> methods{
            {"binary", mostItems,
             tr("Add the lowest and the highest index left, halve, and round down. Look at the item with that index."),
             tr("With the indices 201 to 206 left, 407 ÷ 2 = 203.5, so look at index 203.")},
            {"linear", mostItems, tr("Look at the first item left.")}};
        // Where an item weighs 0, these go by further rules.
        if (hasOdds(setup) && setup.odds.kind == OddsKind::Weights &&
            std::ranges::count(setup.odds.weights, 0.0) > 0)
            return methods;
        methods.push_back(
            {"median", Method::mostWeights,
             tr("Add up the weights of the gaps and items left, in their order. Look at the first item at which the sum has reached half of their total, or at the last item if there is none."),
             tr("A gap, an item, a gap, an item and a gap weigh 1, 2, 3, 3 and 1, or 10 in all. The sum is 3 at the first item and 9 at the second, so look at the second."),
             true});
        methods.push_back(
            {"entropy", 8,
             tr("For each item left, find the chances of “lower”, “correct” and “higher” from the weights of the gaps and items left. Its bits are the sum of −p × log₂p over these chances p. Look at the item with the most bits; in a tie, the first."),
             tr("Chances of ½, ¼ and ¼ give 0.5 + 0.5 + 0.5 = 1.5 bits."), true});
        methods.push_back(
            {"optimal", 7,
             tr("The cost of a run of no items is 0. For any other run, try each item x in it: the cost of the run before x plus that of the run after x. The least such sum, plus the weights of the run's items and of the gaps in and around it, is its cost. Work from short runs to long ones. Look at the x that gives the cost of what is left; in a tie, the first."),
             tr("One item that weighs 30, between gaps that weigh 10 and 20, costs 60."), true});
        return methods;
    }

    Count size(const Setup& setup) const override { return setup.length; }

    QList<QStringList> givens(const Scene& scene) const override {
        const Setup& setup = scene.play.setup;
        QList<QStringList> rows{{tr("Index")}, {tr("Item")}};
        for (Count index = 0; index < setup.length; ++index) {
            rows[0] << numberText(index);
            rows[1] << itemText(scene, index);
        }
        if (!hasOdds(setup))
            return rows;
        rows << weightsRow(tr("Weight"), setup.odds.weights);
        if (std::ranges::any_of(setup.gaps, [](double weight) { return weight > 0; })) {
            rows << weightsRow(tr("Gap before"), setup.gaps);
            rows[0] << QString();
            rows[1] << tr("(end)");
            rows[2] << QString();
        }
        return rows;
    }

    QString weighing(const Scene& scene) const override {
        if (!hasOdds(scene.play.setup))
            return tr("Each item and each gap weighs 1.");
        return std::ranges::any_of(scene.play.setup.gaps, [](double weight) { return weight > 0; })
                   ? Exercise::weighing(scene)
                   : joined(Exercise::weighing(scene), tr("Each gap weighs 0."));
    }

    void listWeights(Setup& setup) const override {
        const GamePtr game = makeGame(setup);
        const Range all = game->start()->span();
        std::vector<double> chances;
        for (Value secret = all.low; secret <= all.high; ++secret)
            chances.push_back(listChanceWithin(*game, {secret, secret}, all));
        const std::vector<double> weights = smallWeights(chances);
        setup.odds = {.kind = OddsKind::Weights};
        setup.gaps.clear();
        for (std::size_t secret = 0; secret < weights.size(); ++secret)
            (itemOfSecret(static_cast<Value>(secret)) ? setup.odds.weights : setup.gaps)
                .push_back(weights[secret]);
    }

    void vary(Scene& scene, Random& random) const override {
        Setup& setup = scene.play.setup;
        if (holdsOnlyNumbers(scene)) {
            const Count length = hasOdds(setup) ? setup.length : likeSize(setup.length, random);
            scene.play.items.clear();
            for (Value item = 0; scene.play.items.size() < length;)
                scene.play.items << QString::number(item += 2 + random.below(9));
        } else if (!hasOdds(setup)) {
            dropSome(scene.play.items, random);
        }
        setup.length = scene.play.items.size();
    }

    PaperTurn headings(const Scene& /*scene*/) const override {
        return {tr("Indices left"), tr("Item"), tr("Answer")};
    }

    PaperTurn write(const Scene& scene, const Position& before, Turn turn) const override {
        PaperTurn row = Exercise::write(scene, before, turn);
        row.left = rangeText(itemsAmong(before.span()));
        return row;
    }

    QString treeRules(const Scene& /*scene*/) const override {
        return tr(
            "Write the first item looked at on top. Under each item, the next one after “lower” goes to the left, and that after “higher” to the right. Draw a small square where no item is left.");
    }
};

} // namespace

const Exercise& listExercise() {
    static const ListExercise exercise;
    return exercise;
}

} // namespace guesswork

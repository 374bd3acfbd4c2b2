// Any yes/no question on paper. With Hamming's code the questions are bits, and the answers 0 or 1.
#include "games/twenty/twenty_game.h"

#include "base/format.h"
#include "game/exercise.h"
#include "games/twenty/twenty_notation.h"
#include "shared/referee.h"
#include "twenty/facts.h"

#include <algorithm>

namespace guesswork {
namespace {

class TwentyExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    QString rules(const Scene& scene) const override {
        if (playsHamming(scene.play.strategy))
            return tr("The secret is one of these items, each of which has a codeword of %1 bits. Question j asks for bit j of the secret's codeword, and is answered 0 or 1. Lies allowed in a game: %2. All the bits are asked for, in order, and the score is the number of questions.")
                .arg(HammingCode(scene.play.setup.range.size()).length())
                .arg(scene.play.setup.lies);
        return tr(
            "The secret is one of these items. A question parts the items left in two, and asks “Is it one of these?” of the side that holds the first item left, in the table's order. The game ends when one item is left, and the score is the number of questions.");
    }

    std::vector<Method> methods(const Setup& setup) const override {
        std::vector<Method> methods{
            {"hamming", mostTwentyItems,
             tr("The places of a codeword count from 1. Those that are no power of two (3, 5, 6, 7, 9…) hold the item's index in binary, highest bit first. Each other place is a check, set so that its group has an even number of 1s: 1 checks the places 1, 3, 5, 7, 9; 2 checks 2, 3, 6, 7, 10; 4 checks 4 to 7; 8 checks 8 to 10. To find a lie, add up the checks whose groups are odd. The sum is its place, or 0 if there is none."),
             tr("If the groups of the checks 1 and 2 are odd and no other, bit 3 is the lie.")}};
        if (setup.lies > 0)
            return methods;
        methods.push_back({"binary", mostTwentyItems,
                           tr("Ask about the first half of the items left, rounded up."),
                           tr("With five items left, ask about the first three.")});
        // Where an item weighs 0, these go by further rules.
        if (setup.odds.kind == OddsKind::Weights && std::ranges::count(setup.odds.weights, 0.0) > 0)
            return methods;
        methods.push_back(
            {"huffman", Method::mostWeights,
             tr("Join the two lightest items or groups into a group that weighs their sum, again and again, until one is left. In a tie, take the oldest first: the items in the table's order, then the groups as they were made. Ask by undoing the joins, the last one first."),
             tr("P, Q and R weigh 50, 20 and 40. Join Q and R, which weigh 60, then P and that group. So first part P from Q and R."),
             true});
        methods.push_back(
            {"fano", Method::mostWeights,
             tr("Rank the items left, heaviest first; in a tie, in the table's order. Cut the ranking at the first place where the two sides weigh most alike."),
             tr("Weights of 40, 30, 20 and 10 are cut after the first: 40 against 60 is more alike than 70 against 30."),
             true});
        methods.push_back(
            {"one-by-one",
             Method::mostWeights,
             tr("Part the heaviest item left from the rest; in a tie, the first in the table."),
             {},
             true});
        return methods;
    }

    QList<QStringList> givens(const Scene& scene) const override {
        QStringList items{tr("Item")};
        QStringList indices{tr("Index")};
        for (int item = 0; item < scene.play.setup.range.size(); ++item) {
            items << itemName(scene, item);
            indices << numberText(item);
        }
        if (playsHamming(scene.play.strategy))
            return {items, indices};
        if (hasOdds(scene.play.setup))
            return {items, weightsRow(tr("Weight"), scene.play.setup.odds.weights)};
        return {items};
    }

    QString weighing(const Scene& scene) const override {
        return hasOdds(scene.play.setup) ? Exercise::weighing(scene) : tr("Each item weighs 1.");
    }

    void listWeights(Setup& setup) const override {
        const PositionPtr start = makeGame(setup)->start();
        std::vector<double> chances;
        for (const int item : itemsIn(itemsLeft(*start)))
            chances.push_back(chanceOfItems(*start, onlyItem(item)));
        setup.odds.kind = OddsKind::Weights;
        setup.odds.weights = smallWeights(chances);
    }

    void vary(Scene& scene, Random& random) const override {
        Range& range = scene.play.setup.range;
        // One item more can lengthen every codeword.
        if (playsHamming(scene.play.strategy))
            return;
        if (!hasNames(scene)) {
            moveRange(scene.play.setup, random);
        } else if (!hasOdds(scene.play.setup)) {
            dropSome(scene.play.items, random);
            range.high = range.low + scene.play.items.size() - 1;
        }
    }

    PaperTurn headings(const Scene& scene) const override {
        return {
            {}, playsHamming(scene.play.strategy) ? QString() : tr("Is it one of"), tr("Answer")};
    }

    PaperTurn write(const Scene& scene, const Position& before, Turn turn) const override {
        if (!playsHamming(scene.play.strategy))
            return Exercise::write(scene, before, turn);
        return {{}, {}, hammingReading(*before.after(turn)).bits.back() ? "1" : "0"};
    }

    QString treeRules(const Scene& scene) const override {
        return playsHamming(scene.play.strategy)
                   ? QString()
                   : tr("Write the first question at the top. Under each question, what follows “yes” goes to the left, and what follows “no” to the right. End each path in its item.");
    }
};

} // namespace

const Exercise& twentyExercise() {
    static const TwentyExercise exercise;
    return exercise;
}

} // namespace guesswork

// The liar's game on paper.
#include "games/liar/liar_game.h"

#include "base/format.h"
#include "game/exercise.h"

#include <QCoreApplication>

namespace guesswork {
namespace {

class LiarExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    QString rules(const Scene& scene) const override {
        return tr("The secret is a whole number from %1 to %2. Each question is “Is it greater than g?”, answered “yes” or “no”. Lies allowed in a game: %3. A number is out once more answers than that speak against it. The game ends when one number is left, and the score is the number of questions.")
            .arg(numberText(scene.play.setup.range.low), numberText(scene.play.setup.range.high),
                 countText(scene.play.setup.lies));
    }

    std::vector<Method> methods(const Setup& setup) const override {
        std::vector<Method> methods{
            {"repeat", Method::anySize,
             tr("Add the lowest and the highest number that are not out, halve, and round down: that is g. So the same question comes again until one side of it is out."),
             tr("With 201 to 206 left, 407 ÷ 2 = 203.5, so g is 203.")}};
        if (setup.lies == 1)
            methods.push_back(
                {"volume", 16,
                 tr("With q questions to go, a number with no answer against it weighs q + 1, and one with an answer against it weighs 1. Before each question, find the least q at which all the numbers left weigh at most 2 to the power q. Then, for each g, weigh what would be left after “yes” and after “no”, with q − 1 to go. Ask the g whose heavier answer weighs least; in a tie, the lowest."),
                 tr("Say that 201 has no answer against it, and 202 and 203 have one each. At q = 3 they weigh 4 + 1 + 1 ≤ 8. With two to go, g = 201 leaves 3 after “no” and 3 after “yes”, and g = 202 leaves 4 and 2. So ask 201.")});
        return methods;
    }

    void vary(Scene& scene, Random& random) const override { moveRange(scene.play.setup, random); }

    PaperTurn headings(const Scene& /*scene*/) const override {
        return {tr("Lowest–highest"), tr("Greater than"), tr("Answer")};
    }
};

} // namespace

const Exercise& liarExercise() {
    static const LiarExercise exercise;
    return exercise;
}

} // namespace guesswork

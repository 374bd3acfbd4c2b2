// Code breaking on paper.
#include "games/code/code_game.h"

#include "base/format.h"
#include "game/exercise.h"
#include "games/code/pegs.h"
#include "shared/referee.h"

#include <QCoreApplication>

namespace guesswork {
namespace {

class CodeExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    QString rules(const Scene& scene) const override {
        const Setup& setup = scene.play.setup;
        QStringList symbols;
        for (int color = 0; color < setup.colors; ++color)
            symbols << shownSymbol(setup, color);
        const QString code =
            setup.distinct
                ? tr("The secret and each guess are codes of length %1, with no symbol twice. The symbols, lowest first, are %2.")
                : tr("The secret and each guess are codes of length %1, in which a symbol may repeat. The symbols, lowest first, are %2.");
        return joined(
            joined(
                code.arg(countText(setup.pegs), listText(symbols)),
                tr("In an answer, A counts the symbols in the right place, and B those in the wrong place; no symbol counts twice. For the secret PQRS, the guess PRTQ gets 1A2B.")),
            tr("The score is the number of guesses, the right one included."));
    }

    std::vector<Method> methods(const Setup& /*setup*/) const override {
        const QString fits =
            tr("A code fits if, as the secret, it would have given all the answers so far.");
        const auto rated = [&](std::string_view strategy, const QString& best) {
            const QString parts = tr(
                "Try every code as the guess, and sort the codes that fit into parts by the answer that each would give.");
            const QString tie = tr("In a tie, prefer a code that fits, and then the lowest.");
            return Method{strategy, 16, joined(joined(fits, parts), joined(best, tie))};
        };
        return {
            {"first-consistent", 5040,
             joined(fits, tr("Guess the lowest code that fits, comparing from the left."))},
            rated("minimax", tr("Guess the one whose largest part is smallest.")),
            rated("most-parts", tr("Guess the one with the most parts.")),
            rated("expected-size",
                  tr("Guess the one with the least sum of the squares of its parts' sizes.")),
            rated(
                "entropy",
                tr("Guess the one with the most bits: the sum of −p × log₂p over its parts' shares p."))};
    }

    Count size(const Setup& setup) const override { return secretCount(setup); }

    PaperTurn headings(const Scene& /*scene*/) const override {
        return {{}, tr("Guess"), tr("Answer")};
    }
};

} // namespace

const Exercise& codeExercise() {
    static const CodeExercise exercise;
    return exercise;
}

} // namespace guesswork

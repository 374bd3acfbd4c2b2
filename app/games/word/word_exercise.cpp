// The word game on paper.
#include "base/format.h"
#include "game/exercise.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"
#include "games/word/word_lists.h"
#include "shared/random.h"

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

class WordExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    static constexpr Count mostListed = 32;
    static constexpr Count mostRated = 10;

    QString rules(const Scene& scene) const override {
        const std::u32string& first = scene.play.setup.first;
        const QString marks = joined(
            tr("The secret is one of the words below. A guess gets a mark for each place: G where it agrees with the secret; then, from the left, Y while the secret has that symbol to spare; else -. For the secret PQRS, the guess QQPT gets -GY-."),
            tr("The score is the number of guesses, the right one included."));
        return joined(marks, first.empty()
                                 ? QString()
                                 : tr("The first guess is always %1.").arg(shownWord(first)));
    }

    std::vector<Method> methods(const Setup& /*setup*/) const override {
        const QString fits =
            tr("A word fits if, as the secret, it would have given all the answers so far.");
        const auto rated = [&](std::string_view strategy, const QString& best) {
            const QString parts = tr(
                "Try every listed word as the guess, and sort the words that fit into parts by the answer that each would give.");
            const QString tie = tr("In a tie, prefer a word that fits, and then the first listed.");
            return Method{strategy, mostRated, joined(joined(fits, parts), joined(best, tie))};
        };
        return {
            {"first-consistent", mostListed,
             joined(fits, tr("Guess the first listed word that fits."))},
            rated("minimax", tr("Guess the one whose largest part is smallest.")),
            rated("most-parts", tr("Guess the one with the most parts.")),
            rated("expected-size",
                  tr("Guess the one with the least sum of the squares of its parts' sizes.")),
            rated(
                "entropy",
                tr("Guess the one with the most bits: the sum of −p × log₂p over its parts' shares p."))};
    }

    Count size(const Setup& setup) const override { return std::ssize(setup.words.secrets()); }

    // Words that are alike take several guesses to tell apart, where others would take one.
    void shorten(Scene& scene) const override {
        std::vector<std::u32string> words = secretsOf(scene.play.setup.words).words;
        const Count most = scene.play.strategy == "first-consistent" ? mostListed : mostRated;
        if (std::ssize(words) > most) {
            const std::u32string drawn = words[static_cast<std::size_t>(
                Random(scene.play.seed, 1).below(std::ssize(words)))];
            std::ranges::stable_sort(words, std::greater{}, [&](const std::u32string& word) {
                return std::inner_product(word.begin(), word.end(), drawn.begin(), 0, std::plus{},
                                          std::equal_to{});
            });
            words.resize(static_cast<std::size_t>(most));
        }
        scene.play.setup.words = WordList(words);
    }

    void vary(Scene& scene, Random& random) const override {
        std::vector<std::u32string> words = secretsOf(scene.play.setup.words).words;
        for (Count dropped = random.below(std::ssize(words) / 5 + 1); dropped > 0; --dropped)
            words.erase(words.begin() +
                        static_cast<std::ptrdiff_t>(random.below(std::ssize(words))));
        scene.play.setup.words = WordList(words);
    }

    QList<QStringList> givens(const Scene& scene) const override {
        QStringList row{tr("Words")};
        for (const Value secret : scene.play.setup.words.secrets())
            row << secretText(scene, secret);
        return {row};
    }

    PaperTurn headings(const Scene& /*scene*/) const override {
        return {{}, tr("Guess"), tr("Answer")};
    }
};

} // namespace

const Exercise& wordExercise() {
    static const WordExercise exercise;
    return exercise;
}

} // namespace guesswork

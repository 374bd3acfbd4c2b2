#include "games/code/code_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/code/search_panel.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/fan_tree.h"
#include "games/common/turn_counts.h"
#include "shared/limits.h"

#include <cmath>

namespace guesswork {
namespace {

std::optional<std::size_t> optimalAmong(const Scene& scene) {
    const std::vector<std::string> names = contenderNames(scene);
    const auto optimal = std::ranges::find(names, "optimal");
    return optimal == names.end() ? std::nullopt
                                  : std::optional<std::size_t>(optimal - names.begin());
}

/// A code may be printed as 1122, 1 1 2 2 or ['1', '1', '2', '2'].
QString codePattern(const Setup& setup) {
    return QStringLiteral(R"((?<![0-9A-Za-z])(%1{%2}|%1(?:[ ,'"]+%1){%3})(?![0-9A-Za-z]))")
        .arg(setup.colors > 10 ? "[0-9ABab]" : "[0-9]")
        .arg(setup.pegs)
        .arg(setup.pegs - 1);
}

QStringList pegSpellings(const Setup& /*setup*/, Answer answer) {
    QStringList spellings{"%1A%2B", "%1\n%2", "%1 %2", "%1,%2", "%1%2", "%1a%2b"};
    for (QString& form : spellings)
        form =
            form.arg(QString::number(placedPegs(answer)), QString::number(misplacedPegs(answer)));
    return spellings;
}

class CodeMaths : public GameMaths {
    std::optional<std::vector<Count>> decidingSizes(const Setup& setup,
                                                    const Split& split) const override {
        return sizesWithEvenOdds(setup, split);
    }

    std::optional<std::string> yardstick(const Scene& scene) const override {
        return optimalAmong(scene) ? std::optional("minimax") : std::nullopt;
    }

    QString besideYardstick(const Frame& frame) const override {
        const auto optimal = optimalAmong(*frame.scene);
        if (!optimal || !frame.figures->yardstick || !frame.shows(Figure::Exact))
            return {};
        const auto total = [&](const Analysis& analysis) {
            const auto codes = static_cast<double>(frame.engine->game->secretCount());
            return countText(std::llround(analysis.mean.value_or(0) * codes));
        };
        return (frame.comparing()
                    ? Text::tr("“Best mean” needs %1 guesses in all, Knuth's minimax %2")
                    : Text::tr("%1 guesses in all; Knuth's minimax: %2"))
            .arg(total(frame.figures->analyses[*optimal]), total(*frame.figures->yardstick));
    }

    std::vector<Setup> growingSetups(Setup setup) const override {
        std::vector<Setup> setups;
        const int colors = setup.colors;
        for (setup.colors = setup.distinct ? std::max(setup.pegs, 2) : 2; setup.colors <= colors;
             ++setup.colors)
            setups.push_back(setup);
        return setups;
    }

    void addDetails(GuessRatings& ratings, const Frame& frame, const Task& task) const override {
        auto& details = ratings.details.emplace<CodeDetails>();
        for (const Line& line : *frame.lines)
            details.candidates.push_back(candidatesOf(*line.position(), task));
        if (frame.comparing())
            return;
        if (frame.scene->play.strategy == "first-consistent")
            details.propagation = propagate(*ratings.position, task);
        // Between guesses the run behind the last one stays on show.
        const PlayedTurn* bred =
            frame.line().openGuess() ? frame.line().openGuess() : frame.line().lastAnswered();
        if (frame.scene->play.strategy == "genetic" && bred && bred->byStrategy)
            details.evolution = evolve(*bred->before, frame.scene->play.seed, task);
    }
};

const OwnPanel search{
    .id = searchPanel,
    .button = QT_TRANSLATE_NOOP("Phrase", "Search"),
    .make = [](Classroom& room, const Look& look) -> Panel* { return new SearchPanel(room, look); },
    .isOffered =
        [](const Scene& scene) {
            return scene.play.strategy == "first-consistent" || scene.play.strategy == "genetic";
        },
    .besideEntropy = true,
    .working = searchWorking};

const CodeNotation codeNotation;
const CodeWords codeWords;
const CodeBreakingBoard codeBoard;
const CodeMaths codeMaths;
const PegAnswers codeAnswers;
const FanTree codeTree;
const GameReports codeReports;

} // namespace

const GameUi& codeGame() {
    static const GameUi game{
        .name = "code",
        .usual = {GameKind::Code},

        .options = {menuOption("pegs", QT_TRANSLATE_NOOP("Phrase", "code: 1 to 8 (default: 4)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Pegs"), allowedPegs, &Setup::pegs}),
                    menuOption("colors", QT_TRANSLATE_NOOP("Phrase", "code: 2 to 12 (default: 6)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Colours"), allowedColors,
                                &Setup::colors,
                                [](const Setup& setup) -> Phrase {
                                    return setup.distinct ? QT_TRANSLATE_NOOP("Phrase", "Digits")
                                                          : QT_TRANSLATE_NOOP("Phrase", "Colours");
                                }}),
                    switchOption("distinct", QT_TRANSLATE_NOOP("Phrase", "code: no symbol twice"),
                                 &Setup::distinct)},
        .strategies = codeStrategies(),
        .rivals = {"minimax", "random"},
        .rareStrategies = {"most-parts", "expected-size", "genetic", "optimal"},
        .notation = codeNotation,
        .answers = codeAnswers,
        .scoring = countOfGuesses,
        .words = codeWords,
        .board = codeBoard,
        .tree = codeTree,
        .chart = rankChart,
        .review = bitsReview,
        .maths = codeMaths,
        .reports = codeReports,
        .exercise = &codeExercise(),
        // Knuth's method takes Python a while.
        .console = ConsolePlay{codePattern, 10, pegSpellings, 0},
        .panels = {search},
        .variants = {{QT_TRANSLATE_NOOP("Phrase", "Mastermind"),
                      {GameKind::Code},
                      [](const Setup& setup) { return !setup.distinct; }},
                     {QT_TRANSLATE_NOOP("Phrase", "Bulls and Cows"),
                      {.game = GameKind::Code, .colors = 10, .distinct = true},
                      [](const Setup& setup) { return setup.distinct; }}}};
    return game;
}

const CodeDetails* detailsOf(const Frame& frame) {
    return frame.ratings ? std::any_cast<CodeDetails>(&frame.ratings->details) : nullptr;
}

} // namespace guesswork

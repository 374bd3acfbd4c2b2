#include "games/word/word_game.h"

#include "base/text.h"
#include "games/common/bits_review.h"
#include "games/common/fan_tree.h"
#include "games/common/turn_counts.h"
#include "games/word/patterns_panel.h"
#include "games/word/played_panel.h"
#include "games/word/symbols.h"
#include "games/word/tiles.h"
#include "games/word/word_lists.h"

namespace guesswork {
namespace {

class WordMaths : public GameMaths {
    std::optional<std::vector<Count>> decidingSizes(const Setup& setup,
                                                    const Split& split) const override {
        return setup.words.hasOdds() ? std::nullopt : sizesWithEvenOdds({}, split);
    }

    // Each shorter list is spread evenly over the whole one.
    std::vector<Setup> growingSetups(Setup setup) const override {
        const WordList whole = setup.words;
        const std::vector<std::u32string> secrets = secretsOf(whole).words;
        const std::vector<std::u32string> allowed = allowedOf(whole);
        std::vector<Setup> setups;
        for (std::size_t size = 2; 3 * size <= 2 * secrets.size(); size *= 2) {
            std::vector<std::u32string> some(size);
            for (std::size_t index = 0; index < size; ++index)
                some[index] = secrets[index * secrets.size() / size];
            setup.words = WordList(some, {}, allowed);
            setups.push_back(setup);
        }
        setup.words = whole.hasOdds() ? WordList(secrets, {}, allowed) : whole;
        setups.push_back(setup);
        return setups;
    }

    void addDetails(GuessRatings& ratings, const Frame& frame,
                    const Task& /*task*/) const override {
        if (!frame.shows(Figure::Best) || !frame.shows(Figure::Bits))
            ratings.details.reset();
    }

    std::optional<Offer> wayOut(const Frame& frame) const override {
        const WordList& words = frame.setup().words;
        const std::vector<Turn> turns = frame.line().answeredTurns();
        const std::u32string word(words.word(turns.back().guess));
        const auto fits = [&](Turn turn) {
            return wordAnswer(word, words.word(turn.guess)) == turn.answer;
        };
        if (!std::ranges::all_of(turns, fits) || words.size() >= mostWords)
            return {};
        return Offer{Text::tr("Add %1 to the list").arg(shownWord(word)),
                     [word](Scene& scene) { addSecretWord(scene, word); }};
    }
};

/// Also names the guess with the most bits.
class WordReview : public BitsReview {
    std::vector<Column> columns(const Frame& frame, bool wide) const override {
        std::vector<Column> all = BitsReview::columns(frame, wide);
        // A phone has no room for it.
        if (!all.empty() && frame.shows(Figure::Best) && (wide || !frame.isForHandout))
            all.push_back(
                {Text::tr("best guess"), 6.5, [scene = frame.scene](const PlayedTurn& turn) {
                     // Among equals, the one that was played is named.
                     const bool isBest = turn.skill() > -1e-9 && turn.best.information > 0;
                     return turn.move.byHand
                                ? guessText(*scene, isBest ? turn.move.guess : turn.best.guess)
                                : QString();
                 }});
        return all;
    }
};

class WordTree : public FanTree {
    double answerWidth(const Scene& scene) const override {
        return 0.66 * scene.play.setup.words.length() + 0.7;
    }

    bool paintAnswer(const Canvas& canvas, const QRectF& place, const TreeNode& node,
                     const Scene& scene) const override {
        if (node.kind == TreeNode::Kind::Others)
            return false;
        // The frame keeps a pattern apart from its neighbours.
        const QRectF frame = place - QMarginsF(1, 0, 1, 0) * Spacing::hair * canvas.em;
        canvas.box(frame, canvas.colors.card, Spacing::hair * canvas.em, canvas.colors.grey);
        paintPattern(canvas, frame - QMarginsF(1, 0, 1, 0) * 0.15 * canvas.em, node.answer,
                     scene.play.setup.words.length());
        return true;
    }
};

template <class Kind>
Panel* makeWordPanel(Classroom& room, const Look& look) {
    return new Kind(room, look);
}

const WordNotation wordNotation;
const TileAnswers tileAnswers;
const WordGameWords wordGameWords;
const WordBoard wordBoard;
const WordTree wordTree;
const WordChart wordChart;
const WordReview wordReview;
const WordMaths wordMaths;
const GameReports wordReports;

} // namespace

const GameUi& wordGame() {
    static const GameUi game{
        .name = "word",
        .usual = {.game = GameKind::Word, .words = *builtInWords("common")},
        .options = wordOptions(),
        .strategies = wordStrategies(),
        .rivals = {"entropy", "random"},
        .rareStrategies = {"most-parts", "expected-size", "first-consistent"},
        .notation = wordNotation,
        .answers = tileAnswers,
        .scoring = countOfGuesses,
        .words = wordGameWords,
        .board = wordBoard,
        .tree = wordTree,
        .chart = wordChart,
        .review = wordReview,
        .maths = wordMaths,
        .reports = wordReports,
        .exercise = &wordExercise(),
        .console = wordConsole(),
        .panels = {
            {.id = patternsPanel,
             .button = QT_TRANSLATE_NOOP("Phrase", "Patterns"),
             .make = makeWordPanel<PatternsPanel>,
             .isOffered = [](const Scene& scene) { return scene.play.game == &wordGame(); },
             .stacks = true,
             .key =
                 [](const Frame& frame) {
                     return frame.shows(Figure::Bits)
                                ? Text::tr(
                                      "Each bar holds the words that would give the same colours. The flatter the spread, the more bits.")
                                : Text::tr(
                                      "Each bar holds the words that would give the same colours.");
                 }},
            {.id = playedPanel,
             .button = QT_TRANSLATE_NOOP("Phrase", "My game"),
             .make = makeWordPanel<PlayedPanel>,
             .isOffered = [](const Scene& scene) { return scene.play.game == &wordGame(); }}}};
    return game;
}

} // namespace guesswork

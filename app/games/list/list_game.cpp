#include "games/list/list_game.h"

#include "base/format.h"
#include "base/json_field.h"
#include "base/json_text.h"
#include "base/text.h"
#include "base/typed.h"
#include "game/items.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/tables/search_table.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "games/list/sorted_list.h"
#include "guesswork/play.h"
#include "list/facts.h"
#include "model/frame.h"
#include "number/facts.h"
#include "shared/limits.h"

#include <QJsonArray>

namespace guesswork {
namespace {

/// Weights stay with their positions, and new ones weigh 1.
void readLength(Scene& scene, const QString& text) {
    Setup& setup = scene.play.setup;
    const Count length = readWholeWithin(text, allowedLengths);
    setup.length = length;
    if (length == 0)
        setup.odds = {};
    else if (setup.odds.kind == OddsKind::Weights)
        setup.odds.weights.resize(static_cast<std::size_t>(length), 1);
}

GameOption lengthOption() {
    return {"length",
            "N",
            QT_TRANSLATE_NOOP("Phrase", "how many items: 10, 20, 30… (default: 15)"),
            GameOption::Scope::Heading,
            readLength,
            [](Scene& scene, const JsonField& json) {
                const Count length = json.whole(allowedLengths);
                if (scene.play.game == &listGame() && !scene.play.items.isEmpty() &&
                    length != scene.play.items.size())
                    json.refuse(Text::tr("It must be the number of items, or be left out."));
                scene.play.setup.length = length;
            },
            [](const Scene& scene) { return qint64{scene.play.setup.length}; },
            GameOption::TextField{QT_TRANSLATE_NOOP("Phrase", "Length"), [](const Scene& scene) {
                                      return scene.play.items.isEmpty()
                                                 ? QString::number(scene.play.setup.length)
                                                 : QString();
                                  }}};
}

/// Offered beside typed weights, and for as long as it holds any.
QString gapsField(const Scene& scene) {
    const bool typed = scene.play.setup.odds.kind == OddsKind::Weights &&
                       scene.play.weightSource == WeightSource::Typed;
    return typed || !scene.play.setup.gaps.empty() ? weightsText(scene.play.setup.gaps) : QString();
}

GameOption gapsOption() {
    return {"gaps",
            "W,W",
            QT_TRANSLATE_NOOP("Phrase", "the weights of the gaps, where an absent target falls"),
            GameOption::Scope::Setup,
            [](Scene& scene, const QString& text) {
                scene.play.setup.gaps =
                    text.trimmed().isEmpty() ? std::vector<double>() : readWeights(text);
            },
            [](Scene& scene, const JsonField& json) {
                scene.play.setup.gaps.clear();
                json.forEach([&](const JsonField& weight) {
                    scene.play.setup.gaps.push_back(weight.decimal());
                });
            },
            [](const Scene& scene) {
                QJsonArray weights;
                std::ranges::copy(scene.play.setup.gaps, std::back_inserter(weights));
                return weights;
            },
            GameOption::TextField{QT_TRANSLATE_NOOP("Phrase", "Weights of the gaps"), gapsField,
                                  QT_TRANSLATE_NOOP("Phrase", "never absent")}};
}

/// The last look may find nothing, so it is no right guess that a student forgets to count.
class LookCount : public GuessCount {
    QString hintForOneTooFew() const override { return {}; }
};

class ListMaths : public GameMaths {
    std::optional<std::string> safestStrategy() const override { return "binary"; }
    std::optional<std::vector<Count>> decidingSizes(const Setup& setup,
                                                    const Split& split) const override {
        return sizesWithEvenOdds(setup, split);
    }

    /// The items, which are fewer than the secrets.
    Count sizeOf(const Game& game) const override { return game.setup().length; }

    std::vector<Bound> bounds(const Game& game) const override {
        const Count length = game.setup().length;
        return {{"guess_bound", length == 0 ? 0 : guessBound(length),
                 Text::tr("Looks to be sure in a list of n items, ⌈log₂(n+1)⌉"),
                 Text::tr("bound ⌈log₂(n+1)⌉"), QStringLiteral("⌈log₂(n+1)⌉")}};
    }

    std::vector<Setup> growingSetups(Setup setup) const override {
        setup.gaps.clear();
        std::vector<Setup> setups;
        // The bound steps at the powers of two.
        for (Count power = 2; power <= allowedLengths.high; power *= 2)
            for (const Count length : {power - 1, power})
                setups.emplace_back(setup).length = length;
        setups.emplace_back(setup).length = allowedLengths.high;
        return setups;
    }

    void addDetails(GuessRatings& ratings, const Frame& frame, const Task& task) const override {
        addSearchTable(ratings, frame,
                       {frame.setup().length, listSearchTable, itemsAmong, secretsAround}, task);
    }
};

class ListReports : public GameReports {
    void addKeys(OrderedJson& json, const OneGame& played) const override {
        const std::optional<Value> secret = played.record.end->found();
        const std::optional<Count> index = secret ? itemOfSecret(*secret) : std::nullopt;
        json.add("index", index ? QJsonValue(qint64{*index}) : QJsonValue());
        if (const auto gap = secret ? gapOfSecret(*secret) : std::nullopt)
            json.add("gap", qint64{*gap});
    }
};

const ListNotation listNotation;
const ListWords listWords;
const ListBoard listBoard;
const ListMaths listMaths;
const LookCount listScoring;
const ListReports listReports;

} // namespace

const GameUi& listGame() {
    static const GameUi game{
        .name = "list",
        .usual = {GameKind::List},

        .options = {itemsOption(), lengthOption(), gapsOption()},
        .takesOdds = true,
        .strategies = listStrategyInfos(),
        .rivals = {"binary", "linear"},
        .rareStrategies = {"entropy", "median", "optimal"},
        .notation = listNotation,
        .answers = higherOrLowerAnswers(),
        .scoring = listScoring,
        .words = listWords,
        .board = listBoard,
        .tree = treeOfGuesses,
        .chart = halvingChart,
        .review = bitsReview,
        .maths = listMaths,
        .reports = listReports,
        .exercise = &listExercise(),
        .panels = {searchTablePanel()},
        .secretList = {.numbers =
                           [](const Setup& setup) {
                               return Range{0, setup.length - 1};
                           },
                       .resize = [](Setup& setup, Count size) { setup.length = size; },
                       .sizeOption = "length",
                       .mostNames = allowedLengths.high,
                       .order = sortedOrder}};
    return game;
}

} // namespace guesswork

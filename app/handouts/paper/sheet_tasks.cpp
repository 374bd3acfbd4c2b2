#include "handouts/paper/sheet_tasks.h"

#include "base/format.h"
#include "base/text.h"
#include "game/exercise.h"
#include "handouts/paper/sheet_setup.h"
#include "shared/random.h"
#include "shared/referee.h"

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

constexpr Count mostTurns = 20;

/// Empty if it is too long for a table, or the secret has no weight.
std::optional<PaperGame> playOnPaper(const Frame& frame, Value secret, Count lieAt) {
    const Engine& engine = *frame.engine;
    const Exercise& exercise = *frame.ui().exercise;
    PaperGame game{.secret = secret, .lieAt = lieAt};
    std::vector<Turn> turns;
    const AnswererPtr keeper = secretKeeper(
        engine.game, secret, 0, lieAt > 0 ? std::vector<Count>{lieAt} : std::vector<Count>());
    for (PositionPtr position = engine.game->start(); !position->found();
         position = position->after(turns.back())) {
        const Value guess = engine.strategy().guess(*position, 0, {});
        const std::optional<Answer> answer = keeper->answer(*position, turns, guess, {});
        if (!answer || std::ssize(turns) == mostTurns ||
            !countsForWorst(frame.setup(), *position->split(guess).find(*answer)))
            return {};
        turns.push_back({guess, *answer});
        game.turns.push_back(exercise.write(*frame.scene, *position, turns.back()));
        game.score += engine.game->cost(turns.back());
    }
    return game;
}

/// Games of different secrets, in a drawn order. Where lies are allowed, each has one.
std::vector<PaperGame> someGames(const Frame& frame, Random& random, const Task& task) {
    constexpr int draws = 32;
    const Game& rules = *frame.engine->game;
    std::vector<PaperGame> games;
    std::set<Value> tried;
    // Where most games are too long, as in counting up, the first secrets give short ones.
    for (const Count among : {rules.secretCount(), std::min(rules.secretCount(), mostTurns)}) {
        for (int draw = 0; draw < draws; ++draw) {
            task.check();
            const Value secret = rules.secretAt(random.below(among));
            if (!tried.insert(secret).second)
                continue;
            std::optional<PaperGame> game = playOnPaper(frame, secret, 0);
            if (game && liesAgreed(frame.setup()) > 0)
                game = playOnPaper(frame, secret, 1 + random.below(std::ssize(game->turns)));
            if (game)
                games.push_back(std::move(*game));
        }
        if (games.size() >= draws / 4)
            break;
    }
    return games;
}

Count turnsOf(const PaperGame& game) {
    return std::ssize(game.turns);
}

Frame frameOf(Scene scene, const Task& task) {
    Frame frame;
    frame.engine = buildEngine(scene, nullptr, task);
    Line line;
    line.start = frame.engine->game->start();
    frame.lines = std::make_shared<std::vector<Line>>(1, line);
    frame.scene = std::make_shared<Scene>(std::move(scene));
    return frame;
}

/// All that a student writes for it.
QString answersOf(const PaperGame& game) {
    QString text = QString::number(game.secret);
    for (const PaperTurn& turn : game.turns)
        text += u'|' + turn.guess + u'|' + turn.answer;
    return text;
}

QStringList answersOf(const SheetTasks& sheet) {
    QStringList answers;
    for (const PaperGame& game : sheet.games)
        answers << answersOf(game);
    return answers;
}

/// Makes sheets that ask as much as the first.
class Setter {
public:
    Setter(const Scene& scene, const Task& task)
        : first_(sceneOnPaper(scene)), random_(scene.play.seed, 0), task_(task) {
        const Frame frame = frameOf(first_, task);
        std::vector<PaperGame> games = someGames(frame, random_, task);
        if (games.size() < 2)
            refuseCall(
                Text::tr(
                    "A worksheet needs two games of at most %1 turns each. Choose another size, or a quicker strategy.")
                    .arg(mostTurns));
        std::ranges::sort(games, {}, turnsOf);
        usualTurns_ = turnsOf(games[games.size() / 2]);
        asksTree_ = !first_.play.game->exercise->treeRules(first_).isEmpty();
        gameCount_ = !asksTree_ && usualTurns_ <= 10 && games.size() >= 8 ? 4 : 2;
        constexpr Count mostInATree = 33;
        constexpr Count mostLevels = 10;
        if (frame.engine->game->secretCount() > mostInATree || turnsOf(games.back()) > mostLevels)
            levels_ = 3;
    }

    /// Empty if the draw gave nothing that will do.
    std::optional<SheetTasks> draw(bool varied) {
        std::optional<Scene> scene = varied ? variantOf(first_, random_) : first_;
        const std::optional<Method> method = scene ? methodOf(*scene) : std::nullopt;
        if (!method)
            return {};
        SheetTasks sheet{.frame = frameOf(std::move(*scene), task_), .method = *method};
        sheet.levels = levels_;
        sheet.games = someGames(sheet.frame, random_, task_);
        if (sheet.games.size() < gameCount_)
            return {};
        // A turn more or less is allowed, or every sheet would have the same scores.
        std::ranges::stable_sort(sheet.games, {}, [this](const PaperGame& game) {
            return std::max<Count>(std::abs(turnsOf(game) - usualTurns_), 1);
        });
        sheet.games.resize(gameCount_);
        for (std::size_t index = 0; index < gameCount_; ++index)
            sheet.games[index].givesSecret = index % 2 == 0;
        return sheet;
    }

    void addTree(SheetTasks& sheet) const {
        if (!asksTree_)
            return;
        Frame& frame = sheet.frame;
        TreeWish wish;
        wish.width = 1000;
        // What is folded below the last level takes two rows.
        wish.rows = levels_ ? *levels_ + 2 : 100;
        frame.tree = std::make_shared<TreePicture>(
            buildTreePicture(frame, frame.line(), wish, false, task_));
        if (!levels_)
            sheet.analysis = analyze(*frame.engine->game, frame.engine->strategy(), task_);
    }

private:
    Scene first_;
    Random random_;
    const Task& task_;
    Count usualTurns_ = 0;
    bool asksTree_ = false;
    std::size_t gameCount_ = 0;
    std::optional<int> levels_;
};

} // namespace

std::vector<SheetTasks> sheetTasks(const Scene& scene, Count variants, const Task& task) {
    constexpr int mostTries = 200;
    Setter setter(scene, task);
    std::vector<SheetTasks> sheets;
    std::set<QStringList> seen;
    QStringList last;
    for (int tries = 0; std::ssize(sheets) < variants; ++tries) {
        if (tries == mostTries)
            refuseCall(Text::tr(
                "This game gave only %n different sheet(s). Ask for fewer, or choose a larger game.",
                nullptr, static_cast<int>(sheets.size())));
        std::optional<SheetTasks> sheet = setter.draw(!sheets.empty());
        if (!sheet)
            continue;
        const QStringList answers = answersOf(*sheet);
        const auto isNeighbours = [&](const QString& answer) { return last.contains(answer); };
        if (std::ranges::any_of(answers, isNeighbours) || !seen.insert(answers).second)
            continue;
        setter.addTree(*sheet);
        sheets.push_back(std::move(*sheet));
        last = answers;
        tries = 0;
    }
    return sheets;
}

} // namespace guesswork

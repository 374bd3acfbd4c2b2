#include "handouts/homework/answering_table.h"

#include "game/scores.h"
#include "handouts/homework/game_table.h"
#include "handouts/homework/standings.h"
#include "lessons/questions/quantities.h"
#include "model/narration.h"
#include "model/work_out.h"
#include "shared/clash.h"
#include "shared/referee.h"

#include <QJsonArray>

#include <algorithm>
#include <deque>
#include <queue>

namespace guesswork {
namespace {

class AnsweringTree {
public:
    AnsweringTree(const Frame& opening, const Task& task)
        : scene_(*opening.scene), engine_(*opening.engine), game_(*engine_.game), task_(task),
          standings_(scene_, engine_), answers_(game_.answers()) {
        const Line& line = opening.line();
        stopAt(line.position(), line.answeredTurns(), 1);
        for (; !waiting_.empty() && std::ssize(stops_) < mostAnsweredPositions; task.check()) {
            const std::size_t index = waiting_.top().second;
            waiting_.pop();
            Stop& stop = stops_[index];
            ask(stop, index == 0 ? nextGuess(engine_, line, task)
                                 : checkedGuess(game_, engine_.strategy(), *stop.position,
                                                stop.history, scene_.play.seed, task));
        }
    }

    /// The chance that a game ends before it leaves the tree.
    double shareThatEnds() const {
        // Most branches lead to later stops, so a few sweeps from the last one settle it.
        constexpr int sweeps = 30;
        std::vector<double> ends(stops_.size());
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (std::size_t index = stops_.size(); index-- > 0;) {
                double share = stops_[index].position->found() ? 1 : 0;
                for (const auto& [next, chance] : stops_[index].branches)
                    share += chance * ends[next];
                ends[index] = share;
            }
        }
        return ends.front();
    }

    QJsonArray json() const {
        QJsonArray json;
        for (const Stop& stop : stops_)
            json << stop.json;
        return json;
    }

private:
    struct Stop {
        PositionPtr position;
        std::vector<Turn> history;
        double chance;
        QJsonObject json;
        std::vector<std::pair<std::size_t, double>> branches = {};
    };

    /// Where answers can be wrong without end, games meet again: all that counts is how many more
    /// answers speak against each secret than against the likeliest.
    std::vector<int> doubtsAfter(const std::vector<Turn>& history) const {
        std::vector<int> doubts;
        for (Count index = 0; index < game_.secretCount(); ++index)
            doubts.push_back(
                static_cast<int>(liesTold(game_, history, game_.secretAt(index)).size()));
        const int least = std::ranges::min(doubts);
        for (int& doubt : doubts)
            doubt -= least;
        return doubts;
    }

    std::size_t stopAt(const PositionPtr& position, std::vector<Turn> history, double chance) {
        if (endsInDoubt(game_.setup().game)) {
            const auto [entry, isNew] = known_.try_emplace(doubtsAfter(history), stops_.size());
            if (!isNew)
                return entry->second;
        }
        if (!position->found())
            waiting_.emplace(chance, stops_.size());
        stops_.push_back({position, std::move(history), chance, standings_.json(position, task_)});
        return stops_.size() - 1;
    }

    void ask(Stop& stop, Value guess) {
        // The reasons for many impossible answers would outweigh all the rest.
        constexpr std::size_t mostExplained = 3;
        const Position& position = *stop.position;
        const Split split = position.split(guess, task_);
        QJsonObject replies;
        for (std::size_t index = 0; index < answers_.size(); ++index) {
            const Branch* branch = split.find(answers_[index]);
            if (!branch && answers_.size() > mostExplained)
                continue;
            const Turn turn{guess, answers_[index]};
            std::vector<Turn> history = stop.history;
            history.push_back(turn);
            if (branch) {
                const std::size_t next =
                    stopAt(position.after(turn), std::move(history), stop.chance * branch->chance);
                stop.branches.emplace_back(next, branch->chance);
                replies[QString::number(index)] =
                    QJsonArray{static_cast<qint64>(next), qint64{game_.cost(turn)}};
            } else {
                replies[QString::number(index)] =
                    clashText(scene_, history, findClash(game_, history, task_))
                        .remove(QChar(emphasisMark));
            }
        }
        stop.json["guess"] = guessText(scene_, guess);
        stop.json["replies"] = replies;
        const Range span = position.span();
        if (stop.json.contains(u"size") && engine_.ui->board.stretchLeft(position) &&
            span.size() == position.remaining())
            stop.json["span"] = engine_.ui->notation.writeSpan(scene_, span);
    }

    const Scene& scene_;
    const Engine& engine_;
    const Game& game_;
    const Task& task_;
    Standings standings_;
    std::vector<Answer> answers_;
    std::deque<Stop> stops_; ///< a stop stays where it is while others are added
    std::priority_queue<std::pair<double, std::size_t>> waiting_;
    std::map<std::vector<int>, std::size_t> known_;
};

/// As `AnswerEntry` in resources/homework/tables.d.ts.
QJsonObject answerEntry(const Scene& scene, const Game& game) {
    const std::vector<Answer> answers = game.answers();
    const AnswerPad pad = scene.play.game->answers.pad(game);
    QJsonArray spellings;
    for (const Answer answer : answers)
        spellings << QJsonArray{answerText(scene, answer), answerName(scene, answer)};
    QJsonArray buttons;
    for (const AnswerPad::Button& button : pad.buttons)
        buttons << qint64{std::ranges::find(answers, button.answer) - answers.begin()};
    return {{"spellings", spellings}, {"buttons", buttons}, {"example", pad.example}};
}

} // namespace

QJsonObject answeringTable(const Scene& scene, const Task& task) {
    const Setup& setup = scene.play.setup;
    if (secretCount(setup) > (endsInDoubt(setup.game) ? mostTabledSecrets : mostAnsweredSecrets))
        return {};
    const Frame opening = workOut(scene, {}, task);
    const Line& line = opening.line();
    if (line.hasEnded() || static_cast<std::size_t>(line.beatsPlayed() / 2) > line.answersShown())
        return {};
    const AnsweringTree tree(opening, task);
    if (tree.shareThatEnds() < 0.95)
        return {};

    const GameUi& ui = opening.ui();
    const QString pattern = ui.words.labels(scene).guessInTree;
    QJsonObject json = openingJson(scene, line);
    json["kind"] = "answering";
    json["invitation"] = ui.words.opening(opening.forClass()).remove(QChar(emphasisMark));
    json["pattern"] = pattern;
    json["asking"] = ui.scoring.announce(pattern);
    json["entry"] = answerEntry(scene, *opening.engine->game);
    json["positions"] = tree.json();
    return json;
}

} // namespace guesswork

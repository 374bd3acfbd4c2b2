#include "handouts/homework/game_table.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/names.h"
#include "base/text.h"
#include "game/answer_tiles.h"
#include "game/scores.h"
#include "handouts/homework/standings.h"
#include "lessons/questions/quantities.h"
#include "panels/review_words.h"
#include "shared/referee.h"

#include <QHash>
#include <QJsonArray>

#include <cmath>
#include <deque>

namespace guesswork {
namespace {

/// Whole numbers as runs of equal steps: a step, how often it is taken, the next step…
class Column {
public:
    void add(Count value) {
        const Count step = value - std::exchange(last_, value);
        if (runs_.empty() || runs_.back().first != step)
            runs_.emplace_back(step, 0);
        ++runs_.back().second;
    }

    QJsonArray json() const {
        QJsonArray json;
        for (const auto& [step, count] : runs_)
            json << qint64{step} << qint64{count};
        return json;
    }

private:
    std::vector<std::pair<Count, Count>> runs_;
    Count last_ = 0;
};

/// The scene is about the table that tells skill from luck.
bool isAboutReview(const Scene& scene) {
    return shows(scene, PanelId::Review) &&
           (scene.teaching.visibility.panels || scene.view.tab == PanelId::Review);
}

class Tabulator {
public:
    Tabulator(const AnswerKey& key, const GuessList& guesses, const Task& task)
        : key_(key), game_(*key.engine().game), guesses_(guesses), task_(task),
          lies_(liesAgreed(game_.setup())),
          answerer_(key.line().secret ? secretKeeper(key.engine().game, *key.line().secret,
                                                     key.scene().play.seed, key.scene().play.lieAt)
                                      : adversary(key.engine().game, nullptr)) {}

    /// False past the limits.
    bool walkPositions() {
        if (game_.secretCount() > mostTabledSecrets)
            return false;
        for (Count guess = 0; guess < guesses_.size(); ++guess)
            truths_.push_back(truthsOf(guesses_.at(guess)));
        Node first{key_.line().position(), key_.line().answeredTurns(),
                   QByteArray(static_cast<qsizetype>(game_.secretCount()), 0)};
        for (const Turn turn : first.history)
            first.misses = missesAfter(first.misses, truthsOf(turn.guess), turn.answer);
        known_[identityOf(first.misses, first.history.size())] = 0;
        add(std::move(first));
        for (; !waiting_.empty(); waiting_.pop_front()) {
            if (rows_ * guesses_.size() > mostTabledMoves)
                return false;
            addRow(waiting_.front());
        }
        return true;
    }

    /// One position that every wrong guess leads back to. False if no guess would end the game.
    bool listAnswers() {
        const std::optional<Value> secret = key_.line().secret;
        if (!secret || lies_ > 0 || guesses_.size() > mostTabledMoves)
            return false;
        bool ends = false;
        for (Count index = 0; index < guesses_.size(); ++index) {
            const Value guess = guesses_.at(index);
            const Turn turn{guess, game_.truthfulAnswer(*secret, guess)};
            const bool right = isRightGuess(key_.scene(), game_, turn);
            addMove(turn, right ? 1 : 0, 0, 0);
            ends = ends || right;
        }
        positions_ = {QJsonObject{{"row", 0}},
                      QJsonObject{{"found", secretText(key_.scene(), *secret)}}};
        return ends;
    }

    QJsonObject json() const {
        QJsonObject answers;
        for (const Answer answer : game_.answers())
            answers[QString::number(static_cast<int>(answer))] = answerText(key_.scene(), answer);
        QJsonArray slips;
        slips << QJsonArray{0, 0};
        for (const auto& [loss, couldLeave] : slips_)
            slips << QJsonArray{qint64{loss}, qint64{couldLeave}};
        QJsonArray reviews;
        for (const QStringList& words : reviews_)
            reviews << QJsonArray::fromStringList(words);
        return {{"guesses", qint64{guesses_.size()}},
                {"positions", positions_},
                {"answers", answers},
                {"slips", slips},
                {"reviews", reviews},
                {"review", review_.json()},
                {"answer", answer_.json()},
                {"next", next_.json()},
                {"cost", cost_.json()},
                {"slip", slip_.json()},
                {"atWorst", atWorst_.json()}};
    }

private:
    struct Node {
        PositionPtr position;
        std::vector<Turn> history;
        /// For each secret, how many answers speak against it, counted until it is out. Two games
        /// that agree in these can go on alike, whatever their guesses were.
        QByteArray misses;
    };
    using Slip = std::pair<Count, Count>;

    std::vector<Answer> truthsOf(Value guess) const {
        std::vector<Answer> truths;
        for (Count secret = 0; secret < game_.secretCount(); ++secret)
            truths.push_back(game_.truthfulAnswer(game_.secretAt(secret), guess));
        return truths;
    }

    QByteArray missesAfter(QByteArray misses, const std::vector<Answer>& truths,
                           Answer answer) const {
        const Answer* truth = truths.data();
        for (char& count : misses)
            if (*truth++ != answer && count <= lies_)
                ++count;
        return misses;
    }

    /// A hidden liar goes by the number of the question, so its games are followed only to par.
    bool countsTurns() const { return lies_ > 0 && key_.line().secret; }

    QByteArray identityOf(const QByteArray& misses, std::size_t turns) const {
        return countsTurns() ? misses + QByteArray::number(quint64{turns}) : misses;
    }

    void add(Node node) {
        const Position& position = *node.position;
        QJsonObject json = standings_.json(node.position, task_);
        QJsonArray out;
        const std::vector<Value>& named = guesses_.secretsOnButtons();
        for (std::size_t button = 0; button < named.size(); ++button)
            if (!position.allows(named[button]))
                out << static_cast<qint64>(button);
        if (!out.isEmpty())
            json["out"] = out;
        if (!position.found() &&
            (!countsTurns() || static_cast<double>(node.history.size()) < key_.value())) {
            json["row"] = qint64{rows_++};
            waiting_.push_back(std::move(node));
        }
        positions_ << json;
    }

    void addRow(const Node& node) {
        task_.check();
        const Position& position = *node.position;
        const RatedGuess best = position.bestGuesses(1, task_).at(0);
        const Review& review = key_.engine().ui->review;
        for (Count index = 0; index < guesses_.size(); ++index) {
            const Value guess = guesses_.at(index);
            const Turn turn{guess, answerer_->answer(position, node.history, guess, task_).value()};
            const std::vector<Answer>& truths = truths_[static_cast<std::size_t>(index)];
            const QByteArray misses = missesAfter(node.misses, truths, turn.answer);
            const Split split = position.split(guess, task_);
            // To name the last candidate rules nothing out, and yet it changes the position.
            const bool names = isRightGuess(key_.scene(), game_, turn);
            const QByteArray name =
                identityOf(misses, node.history.size() + 1) + (names ? "!" : "");
            if (!known_.contains(name)) {
                known_.insert(name, positions_.size());
                Node next{position.after(turn), node.history, misses};
                next.history.push_back(turn);
                add(std::move(next));
            }
            addMove(turn, known_.value(name),
                    slipOf(review.blame(best.information - split.information), mostLeft(split)),
                    sure_ ? sure_->withGuess(position, guess, task_) : 0);
            if (isAboutReview(key_.scene()))
                addReview({.move = {guess, turn.answer, true},
                           .before = node.position,
                           .split = split,
                           .best = best,
                           .after = position.after(turn)});
        }
    }

    void addReview(const PlayedTurn& turn) {
        const Frame& frame = standings_.frame();
        const QStringList words{skillWord(frame, turn), frame.ui().review.luck(frame, turn)};
        if (!reviews_.contains(words))
            reviews_ << words;
        review_.add(reviews_.indexOf(words));
    }

    /// 0 for a guess that gives no information away.
    Count slipOf(double bitsLost, Count couldLeave) {
        const Slip slip{std::llround(std::ceil(1e4 * bitsLost - 1e-5)), couldLeave};
        if (slip.first <= 0)
            return 0;
        const auto [entry, isNew] = slipNumbers_.try_emplace(slip, std::ssize(slips_) + 1);
        if (isNew)
            slips_.push_back(slip);
        return entry->second;
    }

    void addMove(Turn turn, Count next, Count slip, Score atWorst) {
        answer_.add(static_cast<Count>(turn.answer));
        next_.add(next);
        cost_.add(game_.cost(turn));
        slip_.add(slip);
        atWorst_.add(atWorst);
    }

    const AnswerKey& key_;
    const Game& game_;
    const GuessList& guesses_;
    const Task& task_;
    int lies_;
    AnswererPtr answerer_;
    std::optional<SureScore> sure_ = key_.sureScore();
    Standings standings_{key_.scene(), key_.engine()};

    std::vector<std::vector<Answer>> truths_; ///< by guess, then by secret
    QHash<QByteArray, Count> known_;
    std::deque<Node> waiting_;
    Count rows_ = 0;
    QJsonArray positions_;
    std::vector<Slip> slips_;
    std::map<Slip, Count> slipNumbers_;
    QList<QStringList> reviews_;
    Column review_;
    Column answer_;
    Column next_;
    Column cost_;
    Column slip_;
    Column atWorst_;
};

} // namespace

QJsonObject gameTable(const AnswerKey& key, const GuessList& guesses, const Task& task) {
    if (Tabulator whole(key, guesses, task); whole.walkPositions())
        return whole.json();
    if (Tabulator answers(key, guesses, task); answers.listAnswers())
        return answers.json();
    refuseData(
        Text::tr(
            "This game is too large for a homework page, which holds every move: up to %1 secrets and %2 moves. Use a smaller game, or a hidden secret in a game that ends on the right guess.")
            .arg(countText(mostTabledSecrets), countText(mostTabledMoves)));
}

QJsonObject openingJson(const Scene& scene, const Line& line) {
    QJsonArray turns;
    for (const Turn turn : line.answeredTurns())
        turns << QJsonArray{guessText(scene, turn.guess), answerText(scene, turn.answer)};
    QJsonArray tiles;
    if (const auto* tiled = dynamic_cast<const AnswerTiles*>(&scene.play.game->answers))
        for (const auto& [sign, color, isRound] : tiled->tiles())
            tiles << QJsonArray{QString(sign), color.name(), isRound};
    return {{"opening", turns},
            {"tiles", tiles},
            {"openingScore", qint64{line.score()}},
            {"score", scoreText(scene, 0).replace(u'0', QStringLiteral("%1"))}};
}

} // namespace guesswork

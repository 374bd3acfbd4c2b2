#include "programs/judging/console/spelling_search.h"

#include "game/game_ui.h"
#include "games/catalogue.h"

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

class SpellingSearch {
public:
    SpellingSearch(Prober& prober, Dialect& dialect)
        : prober_(prober), game_(prober.game()), dialect_(dialect), unlearnt_(dialect.reader),
          console_(openingScene(game_.setup()).play.game->console.value_or(ConsolePlay())) {
        for (const Answer answer : game_.answers())
            spellings_[answer] = console_.spellings(game_.setup(), answer);
    }

    Heeding run() {
        std::optional<qsizetype> best;
        int mostWins = 1; // One game can be won by luck.
        for (qsizetype spelling = 0; spelling < spellings_.begin()->second.size(); ++spelling) {
            use(spelling);
            const int wins = winsAfter(dialect_.opening);
            if (wins > mostWins)
                std::tie(best, mostWins) = std::pair(spelling, wins);
            if (wins == gamesTried)
                break;
        }
        use(best.value_or(console_.usualSpelling.value_or(0)));
        if (best)
            return onlyWaitsFirst() ? Heeding::NotAtAll : Heeding::BothWays;
        dialect_.isSure = dialect_.isSure && console_.usualSpelling;
        return console_.usualSpelling ? Heeding::OneWay : Heeding::NotAtAll;
    }

private:
    static constexpr int gamesTried = 4;

    Heard hearAfter(const QStringList& lines) const { return prober_.tryLines(lines).back(); }
    Value secretOfGame(int game) const {
        const Count count = game_.secretCount();
        return game_.secretAt(std::array{count / 3, count - 1, count / 2, count / 7}[game]);
    }

    void use(qsizetype spelling) {
        for (const auto& [answer, all] : spellings_)
            dialect_.replies[answer] = all[spelling].split(u'\n');
        dialect_.reader = unlearnt_;
        learnFromAnAnswer();
    }

    /// A prompt's own words may look like guesses, but they stay as they are after an answer.
    void learnFromAnAnswer() {
        const QString prompt = hearAfter(dialect_.opening).said;
        const std::vector<Mention> mentions = dialect_.reader.mentionsIn(prompt);
        if (mentions.size() < 2)
            return;
        std::set<Answer> tried;
        for (auto mention = mentions.rbegin(); mention != mentions.rend() && tried.size() < 4;
             ++mention) {
            const Answer answer = game_.truthfulAnswer(secretOfGame(0), mention->guess.value_or(0));
            tried.insert(answer);
            if (const Heard next = hearAfter(dialect_.opening + dialect_.replies[answer]);
                next.asks) {
                dialect_.reader.learn({prompt, next.said});
                return;
            }
        }
    }

    /// A first guess that is right says nothing of the spelling.
    bool wins(QStringList lines, Value secret) const {
        std::optional<Value> last;
        for (int turn = 0; turn < 12; ++turn) {
            const Heard heard = hearAfter(lines);
            const auto mention = dialect_.reader.guessIn(heard.said);
            if (!mention || mention->guess == secret || !heard.asks || mention->guess == last)
                return turn > 0 && mention && mention->guess == secret;
            last = mention->guess;
            lines += dialect_.replies[game_.truthfulAnswer(secret, last.value_or(0))];
        }
        return false;
    }

    int winsAfter(const QStringList& opening) const {
        int won = 0;
        for (int game = 0; game < gamesTried && won + gamesTried - game > 1; ++game)
            won += wins(opening, secretOfGame(game)) ? 1 : 0;
        return won;
    }

    /// "Press enter to start" has no guess, and would swallow the first answer.
    bool onlyWaitsFirst() const {
        const QStringList further = dialect_.opening + QStringList{QString()};
        const auto first = dialect_.reader.guessIn(hearAfter(dialect_.opening).said);
        const auto next = dialect_.reader.guessIn(hearAfter(further).said);
        return first && next && first->context != next->context && first->guess != next->guess &&
               winsAfter(further) >= winsAfter(dialect_.opening);
    }

    Prober& prober_;
    const Game& game_;
    Dialect& dialect_;
    GuessReader unlearnt_;
    ConsolePlay console_;
    std::map<Answer, QStringList> spellings_;
};

} // namespace

Heeding findSpelling(Prober& prober, Dialect& dialect) {
    return SpellingSearch(prober, dialect).run();
}

} // namespace guesswork

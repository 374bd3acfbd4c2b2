#include "programs/judging/console/reply_search.h"

#include "programs/judging/console/answer_words.h"
#include "programs/judging/console/spelling_search.h"

#include <algorithm>

namespace guesswork {
namespace {

enum class Reaction { Up, Down, Either, AsksMore, Ends, Fails };

class ReplySearch {
public:
    ReplySearch(Prober& prober, Dialect& dialect) : prober_(prober), dialect_(dialect) {
        for (const Heard& heard : prober.tryLines(dialect.opening)) {
            prompt_ = heard.said;
            explanation_ += heard.said + u'\n';
        }
        const auto other = guessAfter({}, 1);
        const auto usual = guessAfter({}, 0);
        seeds_ = other && usual && other->number != usual->number ? 6 : 1;
    }

    Heeding run() {
        const QStringList& given = prober_.assignment().words;
        for (const QString& word : given.isEmpty() ? wordsFor(explanation_) : given)
            replies_ << QStringList{word};
        learn();
        if (given.isEmpty() && heeding() != Heeding::BothWays)
            tryFurtherQuestions();
        const auto first = guessAfter({}, 0);
        const Heeding found = heeding();
        if (!first || (found != Heeding::BothWays && first->likelihood < 1 && !standsOut(*first)))
            return Heeding::NoGuess;
        if (given.isEmpty())
            choose(found);
        else
            dialect_.replies = {{Answer::Lower, {given[0]}},
                                {Answer::Correct, {given[1]}},
                                {Answer::Higher, {given[2]}}};
        return found;
    }

private:
    QStringList wordsFor(const QString& said) const {
        QStringList words = prober_.codeWords() + wordsInPrompt(said) +
                            QStringList{"higher", "lower", "correct", "y", "n"};
        words.removeDuplicates();
        return words;
    }

    Heard hearAfter(const QStringList& reply, Seed seed) const {
        return prober_.tryLines(dialect_.opening + reply, seed).back();
    }

    std::optional<Mention> guessAfter(const QStringList& reply, Seed seed) const {
        return dialect_.reader.guessIn(hearAfter(reply, seed).said);
    }

    /// Whether its words alone make it a guess, though it never changes.
    bool standsOut(const Mention& mention) const {
        const auto unlearnt = GuessReader(prober_.game().setup(), {}).guessIn(prompt_);
        return unlearnt && unlearnt->context == mention.context && unlearnt->likelihood > 0;
    }

    void learn() {
        QStringList texts{prompt_};
        for (const QStringList& reply : replies_) {
            // What it says on winning repeats the guess, and would make that look fixed.
            if (const Heard heard = hearAfter(reply, 0); heard.asks)
                texts << heard.said;
        }
        dialect_.reader.learn(texts);
    }

    Reaction moveOf(const QStringList& reply, Seed seed) const {
        const std::vector<Heard> heard = prober_.tryLines(dialect_.opening + reply, seed);
        if (!heard.back().asks)
            return heard.back().ending.finding == Finding::Right ? Reaction::Ends : Reaction::Fails;
        const auto before =
            dialect_.reader.guessIn(heard[static_cast<std::size_t>(dialect_.opening.size())].said);
        const auto after = dialect_.reader.guessIn(heard.back().said);
        // A program that lets its user guess repeats what was typed.
        if (!before || !after || after->number == before->number ||
            (after->text == reply.back() && after->likelihood < 3))
            return Reaction::AsksMore;
        return after->number > before->number ? Reaction::Up : Reaction::Down;
    }

    /// A program that draws its guesses may draw again after a word that it does not know.
    Reaction moveOf(const QStringList& reply) const {
        Reaction move = moveOf(reply, 0);
        for (Seed seed = 1; seed < seeds_ && move != Reaction::Ends && move != Reaction::Either;
             ++seed) {
            const Reaction again = moveOf(reply, seed);
            if (again == Reaction::Up || again == Reaction::Down)
                move = move == again || (move != Reaction::Up && move != Reaction::Down)
                           ? again
                           : Reaction::Either;
        }
        return move;
    }

    QList<QStringList> repliesThat(Reaction move) const {
        QList<QStringList> found = replies_;
        found.removeIf([&](const QStringList& reply) { return moveOf(reply) != move; });
        return found;
    }

    Heeding heeding() const {
        const int ways =
            !repliesThat(Reaction::Up).isEmpty() + !repliesThat(Reaction::Down).isEmpty();
        return ways == 2 ? Heeding::BothWays : ways == 1 ? Heeding::OneWay : Heeding::NotAtAll;
    }

    void tryFurtherQuestions() {
        QList<QStringList> firsts = repliesThat(Reaction::AsksMore);
        std::ranges::stable_sort(firsts, {},
                                 [](const QStringList& reply) { return assentOfWord(reply[0]); });
        QStringList questions;
        for (const QStringList& first : firsts) {
            const QString question = hearAfter(first, 0).said;
            const bool onlyRepeats =
                question.trimmed().endsWith(prompt_.trimmed().section(u'\n', -1));
            if (onlyRepeats || questions.contains(question) || questions.size() == 3)
                continue;
            questions << question;
            for (const QString& word : wordsFor(question) + QStringList{QString()})
                replies_ << first + QStringList{word};
        }
        learn();
    }

    int meritOf(const QStringList& reply) const {
        const QString& word = reply.back();
        const qsizetype inCode = prober_.codeWords().indexOf(word);
        return (inCode < 0 ? 0 : 20) + 10 * wordsInPrompt(explanation_).contains(word) -
               100 * static_cast<int>(reply.size());
    }

    int meritOf(const QStringList& up, const QStringList& down) const {
        const QString &one = up.back(), &other = down.back();
        const bool opposite = sizeOfWord(one) * sizeOfWord(other) < 0 ||
                              (assentOfWord(one) * assentOfWord(other) < 0 && one.size() < 4);
        return meritOf(up) + meritOf(down) + 40 * opposite + (sizeOfWord(one) > 0) +
               5 * ((one.size() == 1) == (other.size() == 1));
    }

    /// It is only reported, since a game ends at the right guess.
    void chooseWinningWord() {
        int best = 0;
        for (const QStringList& reply : replies_) {
            const auto begins = [&](const auto& other) {
                return other.second.startsWith(reply[0]);
            };
            const int merit = prober_.codeWords().contains(reply.back()) +
                              (moveOf(reply) == Reaction::Ends) + (assentOfWord(reply.back()) > 0);
            if (merit > std::max(best, 1) && std::ranges::none_of(dialect_.replies, begins)) {
                best = merit;
                dialect_.replies[Answer::Correct] = reply;
            }
        }
    }

    /// Where no word was seen to move the guess one way, the program may be at fault, and the word
    /// is chosen by its meaning.
    void choose(Heeding found) {
        const auto orAny = [&](const QList<QStringList>& seen) {
            QList<QStringList> meant = replies_;
            meant.removeIf([&](const QStringList& reply) {
                return sizeOfWord(reply.back()) == 0 &&
                       (moveOf(reply) != Reaction::Fails ||
                        !prober_.codeWords().contains(reply.back()));
            });
            return seen.isEmpty() ? meant : seen;
        };
        const QList<QStringList> ups = repliesThat(Reaction::Up),
                                 downs = repliesThat(Reaction::Down);
        QStringList up, down;
        for (const QStringList& one : orAny(ups)) {
            for (const QStringList& other : orAny(downs)) {
                if (one != other && (up.isEmpty() || meritOf(one, other) > meritOf(up, down)))
                    std::tie(up, down) = std::pair(one, other);
            }
        }
        dialect_.replies = {{Answer::Higher, up}, {Answer::Lower, down}};
        chooseWinningWord();
        for (const QStringList& reply : {up, down, QStringList()}) {
            if (const auto guess = guessAfter(reply, 0); guess && found == Heeding::BothWays)
                dialect_.reader.trust(*guess);
        }
        const bool single = up.size() == 1 && down.size() == 1;
        const auto isOwn = [&](const QStringList& reply) {
            return prober_.codeWords().contains(reply.back());
        };
        dialect_.isReversed =
            found == Heeding::BothWays && single && wordsAreReversed(explanation_, up[0], down[0]);
        dialect_.onlyCompares = single && assentOfWord(up[0]) * assentOfWord(down[0]) < 0 &&
                                answerAtThreshold(prompt_).has_value();
        dialect_.isStuck =
            dialect_.isSure && found == Heeding::NotAtAll && isOwn(up) && isOwn(down);
        dialect_.isSure =
            dialect_.isSure &&
            (found == Heeding::BothWays || (found == Heeding::OneWay && isOwn(up) && isOwn(down)));
    }

    Prober& prober_;
    Dialect& dialect_;
    QString prompt_;      ///< with its first guess
    QString explanation_; ///< all that it says until then
    Seed seeds_ = 1;      ///< with which each reply is tried
    QList<QStringList> replies_;
};

} // namespace

Heeding findReplies(Prober& prober, Dialect& dialect) {
    return dialect.reader.readsCodes() ? findSpelling(prober, dialect)
                                       : ReplySearch(prober, dialect).run();
}

} // namespace guesswork

#include "programs/judging/console/dialect.h"

#include "game/notation.h"
#include "games/catalogue.h"
#include "programs/judging/console/answer_words.h"
#include "programs/judging/console/reply_search.h"
#include "programs/judging/pattern.h"

#include <QSet>

#include <algorithm>

namespace guesswork {
namespace {

/// Looks through a program's opening questions and menus, depth first.
class OpeningSearch {
public:
    explicit OpeningSearch(Prober& prober) : prober_(prober) {}

    std::optional<Dialect> run() {
        const Assignment& assignment = prober_.assignment();
        visit({GuessReader(prober_.game().setup(), assignment.guess), assignment.inputs});
        return best_;
    }

private:
    void visit(Dialect dialect) {
        constexpr qsizetype mostQuestions = 5;
        const std::vector<Heard> heard = prober_.tryLines(dialect.opening);
        const Heard& last = heard.back();
        QString said;
        for (const Heard& one : heard)
            said += one.said + u'\n';
        if (std::ssize(heard) <= dialect.opening.size() || !isNew(last, dialect))
            return;
        const auto guess = dialect.reader.guessIn(last.said);
        const QString opening = dialect.opening.join(u' ');
        if (!opening.contains(u"{max}") && !dialect.reader.readsCodes())
            dialect.announced = announcedRange(said, guess ? guess->guess : std::nullopt);
        if (!last.asks) {
            if (dialect.knowsSecret())
                tryAlone(dialect, last.said);
            return;
        }
        if (guess && tryToPlay(dialect))
            return;
        if (dialect.opening.size() >= prober_.assignment().inputs.size() + mostQuestions)
            return;
        if (dialect.announced && !dialect.knowsSecret())
            prober_.setSecret(dialect.announced->low + dialect.announced->size() * 36 / 100);
        const QStringList understood = answersToOpening(last.said);
        QStringList lines = understood + QStringList{QString(), "y", "yes"} +
                            wordsInPrompt(last.said) + prober_.codeWords().mid(0, 8) +
                            QStringList{"Sam", "{max}", "{min}"};
        lines.removeDuplicates();
        for (const QString& line : lines) {
            if (heeding_ == Heeding::BothWays || prober_.isSpent())
                return;
            Dialect further = dialect;
            further.opening << line;
            // A number may mean something else to it.
            further.isSure = dialect.isSure && (understood.contains(line) || !line.contains(u'{'));
            visit(further);
        }
    }

    /// The same question after another number is a new one, since the number may matter later.
    bool isNew(const Heard& heard, const Dialect& dialect) {
        const QStringList numbers = dialect.opening.filter("{");
        const QString question = heard.said.trimmed().section(u'\n', -1);
        const QString state = numbers.join(u' ') + u'\n' + question;
        const bool isNew =
            !visited_.contains(state) && (question.isEmpty() || !askedOnTheWay(dialect, question));
        visited_ << state;
        return isNew;
    }

    bool askedOnTheWay(const Dialect& dialect, const QString& question) {
        const std::vector<Heard> heard = prober_.tryLines(dialect.opening);
        const auto given = static_cast<std::ptrdiff_t>(prober_.assignment().inputs.size());
        return std::any_of(heard.begin() + given, heard.end() - 1, [&](const Heard& one) {
            return withoutNumbers(one.said).endsWith(withoutNumbers(question));
        });
    }

    /// True if there is no need to look behind this question.
    bool tryToPlay(Dialect dialect) {
        const Heeding heeding = findReplies(prober_, dialect);
        const auto guess = dialect.reader.guessIn(prober_.tryLines(dialect.opening).back().said);
        const bool isPlain = guess && guess->likelihood >= 3;
        if (heeding > heeding_ || (heeding == heeding_ && best_ && isPlain && !wasPlain_)) {
            best_ = dialect;
            heeding_ = heeding;
            wasPlain_ = isPlain;
        }
        return heeding == Heeding::BothWays || (heeding == Heeding::OneWay && isPlain);
    }

    /// Its guesses are the numbers that most often have the same words around them.
    void tryAlone(Dialect dialect, const QString& said) {
        const std::vector<Mention> mentions = dialect.reader.mentionsIn(said);
        const auto rank = [&](const Mention& mention) {
            return std::pair(std::ranges::count(mentions, mention.context, &Mention::context),
                             mention.likelihood);
        };
        const auto most = std::ranges::max_element(mentions, {}, rank);
        const bool isMarked = !prober_.assignment().guess.isEmpty();
        if (most == mentions.end() || (rank(*most).first < 2 && !isMarked))
            return;
        dialect.aloneContext = isMarked ? QString() : most->context;
        dialect.isSure = isMarked;
        best_ = dialect;
        heeding_ = Heeding::BothWays;
    }

    Prober& prober_;
    QSet<QString> visited_;
    std::optional<Dialect> best_;
    Heeding heeding_ = Heeding::NoGuess;
    bool wasPlain_ = false; ///< the best one's guess was plainly one
};

} // namespace

QString openingLine(QString line, const Setup& setup, Value secret) {
    if (line.contains(u"{secret}"))
        line.replace("{secret}",
                     valueJson(openingScene(setup), Use::Secret, secret).toVariant().toString());
    return line.replace("{min}", QString::number(setup.range.low))
        .replace("{max}", QString::number(setup.range.high));
}

FoundDialect findDialect(const Trial& trial, Conversation& conversation, const Game& game) {
    Prober prober(trial, conversation, game);
    const QStringList& inputs = trial.assignment.inputs;
    const std::vector<Heard> heard = prober.tryLines(inputs);
    FoundDialect found{.start = heard.back()};
    for (qsizetype index = 0; const Heard& one : heard) {
        if (index > 0)
            found.exchange.push_back(
                {true, openingLine(inputs[index - 1], game.setup(), prober.secret())});
        if (!one.said.isEmpty())
            found.exchange.push_back({false, one.said.right(1000)});
        ++index;
    }
    found.dialect = OpeningSearch(prober).run();
    return found;
}

} // namespace guesswork

#include "programs/judging/console_player.h"

#include "programs/judging/judgement_json.h"

#include <QJsonArray>

#include <utility>

namespace guesswork {
namespace {

constexpr std::size_t mostKeptGuesses = 128;
constexpr std::size_t mostUtterances = 60;
/// Not even a program that draws between two numbers says the same so often.
constexpr Count mostRepeats = 50;
/// A command's first guess also pays for its start, which for Java may include compiling.
constexpr double secondsToStart = 2;

QJsonObject jobOf(const Assignment& assignment, const Dialect& dialect) {
    const auto range = dialect.range();
    return {
        {"seconds", dialect.secondsToThink() + (assignment.command.isEmpty() ? 0 : secondsToStart)},
        {"highest", range ? QJsonValue(qint64{range->high}) : QJsonValue()}};
}

QString lastLine(const QString& text) {
    return text.trimmed().section(u'\n', -1).right(200);
}

} // namespace

ConsolePlayer::ConsolePlayer(const Trial& trial, const Game& game, const Dialect& dialect)
    : trial_(trial), game_(game), dialect_(dialect),
      tracer_(trial, jobOf(trial.assignment, dialect)) {}

ConsolePlayer::Played ConsolePlayer::play(Value secret, Seed seed, Count mostGuesses, bool run) {
    round_ = {.inputs = dialect_.inputLines(secret), .mostGuesses = mostGuesses};
    round_.played.trace.result.tried.target = secret;
    for (;;) {
        const QJsonObject message = tracer_.next();
        if (message.contains(u"ready")) {
            tracer_.reply({{"seed", QString::number(seed)},
                           {"watch", run},
                           {"played", hasPlayed_},
                           {"inputs", QJsonArray::fromStringList(round_.inputs)}});
            // A command gets them all at once, since nothing shows when it asks.
            while (!trial_.assignment.command.isEmpty() && !round_.inputs.isEmpty())
                note(true, round_.inputs.takeFirst());
        } else if (message.contains(u"asks")) {
            tracer_.reply(hear(message));
        } else {
            finish(message);
            hasPlayed_ = true;
            return round_.played;
        }
    }
}

QJsonObject ConsolePlayer::hear(const QJsonObject& message) {
    const QString said = message[u"said"].toString();
    note(false, said);
    const bool bare = message[u"bare"].toBool();
    if (!round_.inputs.isEmpty() && !bare) {
        note(true, round_.inputs.front());
        return {{"type", round_.inputs.takeFirst()}};
    }
    const Dialect::Heard heard = bare ? dialect_.unmarkedIn(said) : dialect_.guessIn(said);
    if (heard.guess)
        return answer(*heard.guess);
    if (!heard.text.isEmpty())
        return settle(Finding::BadGuess, heard.text);
    if (!said.trimmed().isEmpty())
        round_.lastSaid = lastLine(said);
    return message[u"asks"].toBool() ? settle(Finding::NoGuess, round_.lastSaid)
                                     : QJsonObject{{"more", true}};
}

QJsonObject ConsolePlayer::answer(Value guess) {
    CaseResult& result = round_.played.trace.result;
    const Value secret = result.tried.target;
    const Answer truth = game_.truthfulAnswer(secret, guess);
    result.score += game_.cost({guess, truth});
    if (result.looks.size() < mostKeptGuesses)
        result.looks.push_back(guess);
    round_.repeats = std::exchange(round_.lastGuess, guess) == guess ? round_.repeats + 1 : 0;
    round_.lastSaid.clear();
    QJsonObject reply;
    if (guess == secret) {
        settle(Finding::Right);
    } else if (++round_.guesses >= round_.mostGuesses || round_.repeats >= mostRepeats) {
        settle(Finding::Guesses);
        reply["endless"] = true;
    } else {
        note(true, dialect_.answerLine(truth));
        ++round_.played.answers;
        reply = {{"type", dialect_.answerLine(truth)}, {"sign", guess < secret ? 1 : -1}};
    }
    reply["guess"] = qint64{guess};
    return reply;
}

QJsonObject ConsolePlayer::settle(Finding finding, const QString& detail) {
    round_.played.trace.result.finding = finding;
    round_.played.trace.result.detail = detail;
    round_.settled = true;
    return {};
}

void ConsolePlayer::finish(const QJsonObject& message) {
    Played& played = round_.played;
    CaseResult& result = played.trace.result;
    canPlay_ = message.contains(u"ended");
    if (message.contains(u"steps")) {
        Trace lines = readTrace(JsonField(message));
        played.trace.steps = std::move(lines.steps);
        played.trace.cut = lines.cut;
        played.trace.repeatsFrom = lines.repeatsFrom;
    }
    if (round_.settled)
        return;
    const QString said = message[u"said"].toString();
    note(false, said);
    played.python2 = message[u"python2"].toBool();
    played.misread = message[u"misread"].toBool();
    if (!canPlay_ || !message[u"ended"].toString().isEmpty()) {
        const CaseResult end = findingIn(message, canPlay_                    ? "ended"
                                                  : message.contains(u"died") ? "died"
                                                                              : "fault");
        settle(end.finding, end.finding == Finding::NoGuess ? round_.lastSaid : end.detail);
        result.line = end.line;
        return;
    }
    // One that was told the secret answers itself, and only --guess tells its guesses apart.
    const bool alone = played.answers == 0 && trial_.assignment.command.isEmpty() &&
                       trial_.assignment.inputs.join(u' ').contains(u"{secret}");
    if (alone && trial_.assignment.guess.isEmpty()) {
        settle(Finding::PlaysAlone);
        return;
    }
    for (const Value guess : alone ? dialect_.markedIn(said) : std::vector<Value>()) {
        if (!round_.settled)
            answer(guess);
    }
    // It may name the last number left without asking.
    const QString farewell = said + round_.lastSaid;
    const Value secret = result.tried.target;
    if (!round_.settled && (dialect_.guessIn(farewell).guess == secret ||
                            dialect_.unmarkedIn(farewell).guess == secret))
        answer(secret);
    if (!round_.settled)
        settle(Finding::GaveUp, lastLine(farewell));
}

void ConsolePlayer::note(bool typed, const QString& text) {
    std::vector<Utterance>& exchange = round_.played.trace.exchange;
    if (exchange.size() < mostUtterances && (typed || !text.isEmpty()))
        exchange.push_back({typed, text});
}

} // namespace guesswork

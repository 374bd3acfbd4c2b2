#include "handouts/homework/question_table.h"

#include "base/failure.h"
#include "base/names.h"
#include "base/text.h"
#include "game/scores.h"
#include "handouts/homework/answering_table.h"
#include "handouts/homework/game_table.h"
#include "lessons/questions/quantities.h"

#include <QJsonArray>

#include <cmath>

namespace guesswork {
namespace {

QJsonObject feedbackJson(const Feedback& feedback) {
    return {{"right", feedback.right}, {"reason", feedback.reason}};
}

QJsonObject numberJson(const AnswerKey& key, const Language& language) {
    QJsonArray bands;
    for (const Band& band : key.bands(language)) {
        QJsonObject json = feedbackJson(band.feedback);
        if (std::isfinite(band.low))
            json["low"] = band.low;
        if (std::isfinite(band.high))
            json["high"] = band.high;
        bands << json;
    }
    return {{"kind", "number"}, {"bands", bands}};
}

QJsonObject choiceJson(const AnswerKey& key, const Language& language) {
    QJsonArray choices;
    for (std::size_t index = 0; index < key.quiz().choices.size(); ++index) {
        QJsonObject json = feedbackJson(key.checkChoice(index, language));
        json["letter"] = rivalLetter(index);
        json["text"] = language.pick(key.quiz().choices[index].text);
        choices << json;
    }
    return {{"kind", "choice"}, {"choices", choices}};
}

QJsonObject guessJson(const AnswerKey& key, const Language& language, const Task& task) {
    const GuessList guesses(key, task);
    Range checked{0, guesses.size() - 1};
    if (guesses.size() > mostListedGuesses) {
        // Any number that is as good as the strategy's lies beside it.
        constexpr Count reach = 100;
        const Count own = nextGuess(key.engine(), key.line(), task) - guesses.numbers().low;
        checked = {std::max(own - reach, checked.low), std::min(own + reach, checked.high)};
    }
    QJsonArray replies;
    for (Count index = checked.low; index <= checked.high; ++index) {
        task.check();
        replies << feedbackJson(key.checkGuess(guesses.at(index), language));
    }
    const QString strategy = strategyTitle(key.scene(), key.engine().contenders.front().info->name);
    return {{"kind", "guess"},
            {"entry", guesses.json()},
            {"first", qint64{checked.low}},
            {"replies", replies},
            {"otherwise", joined(Text::tr("That is far from what “%1” does here.").arg(strategy),
                                 language.pick(key.quiz().hint))}};
}

QJsonObject gameJson(const AnswerKey& key, const Language& language, const Task& task) {
    const Scene& scene = key.scene();
    const GuessList guesses(key, task);
    QJsonObject json = openingJson(scene, key.line());
    json["kind"] = "game";
    json["entry"] = guesses.json();
    json["table"] = gameTable(key, guesses, task);
    // The page fills in these places.
    const QString first = QStringLiteral("%1");
    const QString score = json.value(u"score").toString();
    json["par"] = QJsonObject{{"score", key.value()},
                              {"text", key.rightAnswer()},
                              {"missed", key.overParText(score)},
                              {"lucky", key.luckyText(first, QString(score).replace(first, "%2"))},
                              {"weakGuess", AnswerKey::weakGuessText(first, "%2", "%3")},
                              {"hint", language.pick(key.quiz().hint)}};
    return json;
}

} // namespace

QJsonObject questionTable(const Scene& scene, const Task& task) {
    const AnswerKey key(scene, task);
    // Any language picks the one text that there is, and a job may not borrow the window's.
    const Language language;
    QJsonObject json;
    switch (key.quiz().kind) {
    case Quiz::Kind::Number:
        json = numberJson(key, language);
        break;
    case Quiz::Kind::Choice:
        json = choiceJson(key, language);
        break;
    case Quiz::Kind::Guess:
        json = guessJson(key, language, task);
        break;
    case Quiz::Kind::Game:
        return gameJson(key, language, task);
    }
    json["answer"] = key.rightAnswer();
    return json;
}

QJsonObject practiceTable(Scene scene, const Task& task) {
    if (scene.view.page != Page::Play || isTextAlone(scene))
        return {};
    if (scene.play.responder == Responder::Class)
        return scene.play.guesser == Guesser::Student ? QJsonObject() : answeringTable(scene, task);
    if (scene.play.guesser != Guesser::Student || !scene.play.moves.empty())
        return {};
    // As a question, it would hold back what the scene shows.
    scene.teaching.waiting = scene.teaching.waiting.value_or(Waiting());
    scene.teaching.quiz.emplace().kind = Quiz::Kind::Game;
    try {
        QJsonObject json = questionTable(scene, task);
        // Nobody has asked for it, and it may be the answer to a later question.
        json.remove(u"par");
        return json;
    } catch (const Failure&) {
        return {}; // the scene still has its pictures
    }
}

QJsonObject voteTable(const Quiz& vote) {
    QJsonArray choices;
    for (std::size_t index = 0; index < vote.choices.size(); ++index)
        choices << QJsonObject{{"letter", rivalLetter(index)},
                               {"text", vote.choices[index].text.value({})}};
    return {{"choices", choices}};
}

} // namespace guesswork

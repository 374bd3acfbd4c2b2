#include "live/phones/phone_screen.h"

#include "base/format.h"
#include "base/text.h"
#include "game/answer_tiles.h"
#include "game/exercise.h"
#include "game/scores.h"
#include "lessons/views/lesson_words.h"
#include "live/activities/own_games.h"
#include "live/activities/poll.h"
#include "live/class_words.h"
#include "model/narration.h"

#include <QJsonArray>

namespace guesswork::live {
namespace {

constexpr std::size_t mostTurnsListed = 30;

QString unlit(QString text) {
    return text.remove(QChar(emphasisMark));
}

QString guessInFull(const Scene& scene, Value guess) {
    return scene.play.game->notation.guessMark() + guessText(scene, guess);
}

/// Empty unless the game marks each symbol of a guess.
QJsonArray tilesJson(const Scene& scene, Turn turn) {
    const auto* tiled = dynamic_cast<const AnswerTiles*>(&scene.play.game->answers);
    const std::u32string symbols = guessText(scene, turn.guess).toStdU32String();
    const QString signs = answerText(scene, turn.answer);
    QJsonArray tiles;
    if (!tiled || std::ssize(symbols) != signs.size())
        return tiles;
    for (const char32_t& symbol : symbols) {
        const QChar sign = signs[tiles.size()];
        for (const AnswerTiles::Tile& tile : tiled->tiles())
            if (tile.sign == sign)
                tiles << QJsonArray{QString::fromUcs4(&symbol, 1), tile.color.name(), tile.isRound};
    }
    return tiles;
}

/// With what is left after it, given both positions.
QJsonObject turnJson(const Scene& scene, Turn turn, const Position* start, const Position* after) {
    QJsonObject json{{"guess", guessInFull(scene, turn.guess)},
                     {"answer", answerText(scene, turn.answer)}};
    if (const QJsonArray tiles = tilesJson(scene, turn); !tiles.isEmpty())
        json["tiles"] = tiles;
    if (!after || !after->remaining() || after->found())
        return json;
    const Board& board = scene.play.game->board;
    json["left"] = Text::tr("%1 left").arg(countText(*after->remaining()));
    const auto all = static_cast<double>(start->remaining().value_or(1));
    double from = 0;
    double size = static_cast<double>(*after->remaining()) / all;
    if (const auto whole = board.stretchLeft(*start), part = board.stretchLeft(*after);
        whole && part) {
        from = static_cast<double>(part->low - whole->low) / static_cast<double>(whole->size());
        size = static_cast<double>(part->size()) / static_cast<double>(whole->size());
    }
    json["bar"] = QJsonArray{from, size};
    return json;
}

QJsonArray turnsOnShow(const Frame& frame) {
    QJsonArray turns;
    if (!frame.lines || frame.scene->view.page != Page::Play || !frame.shows(PanelId::Board))
        return turns;
    const Line& line = frame.line();
    const std::size_t shown = line.answersShown();
    for (std::size_t index = shown - std::min(shown, mostTurnsListed); index < shown; ++index) {
        const PlayedTurn& turn = *line.turns[index];
        turns << turnJson(*frame.scene, turn.turn(), line.start.get(),
                          frame.shows(Figure::Left) && !turn.contradicts ? turn.after.get()
                                                                         : nullptr);
    }
    if (const PlayedTurn* open = line.openGuess())
        turns << QJsonObject{{"guess", guessInFull(*frame.scene, open->move.guess)},
                             {"answer", "?"}};
    return turns;
}

/// The keys or the buttons that spare a phone the typing of a guess. `game` may be null.
void addGuessEntry(QJsonObject& ask, const Scene& scene, const Game* game) {
    constexpr Count mostButtons = 64;
    const Notation& notation = scene.play.game->notation;
    ask["label"] = scene.play.game->words.labels(scene).guessEntry;
    if (const auto numbers = notation.typedNumbers(scene.play.setup)) {
        ask["isDigits"] = numbers->low >= 0; // a phone's number pad has no minus sign
        return;
    }
    QJsonArray keys;
    for (const auto& [symbol, color] : notation.keypad(scene.play.setup).keys)
        keys << QJsonArray{QString(symbol), color.name()};
    if (!keys.isEmpty())
        ask["keys"] = keys;
    if (!keys.isEmpty() || !game || game->secretCount() > 2 * mostButtons + 1)
        return;
    const PositionPtr start = game->start();
    const Count guesses = start->found() ? 0 : start->guessCount();
    QJsonArray names;
    if (guesses > 0 && valueJson(scene, Use::Guess, start->guessAt(0)).isArray()) {
        for (Count index = 0; index < game->secretCount(); ++index)
            names << secretText(scene, game->secretAt(index));
        ask["parts"] = names;
    } else if (guesses <= mostButtons) {
        for (Count index = 0; index < guesses; ++index)
            names << guessText(scene, start->guessAt(index));
        ask["names"] = names;
    }
}

QJsonObject pollJson(const Poll& poll, const Frame& frame, const Language& language) {
    QJsonObject ask{{"label", Text::tr("Your answer")}};
    if (poll.kind() == Quiz::Kind::Choice) {
        QJsonArray choices;
        for (const QuizChoice& choice : poll.scene().teaching.asked()->choices)
            choices << QJsonArray{rivalLetter(static_cast<std::size_t>(choices.size())),
                                  plainText(choice.text, language)};
        ask["choices"] = choices;
    } else if (poll.kind() == Quiz::Kind::Guess) {
        const bool isOnShow = frame.engine && frame.setup() == poll.scene().play.setup;
        addGuessEntry(ask, poll.scene(), isOnShow ? frame.engine->game.get() : nullptr);
        if (poll.purpose() != Poll::Purpose::Move)
            ask["label"] = Text::tr("Your answer");
    }
    return ask;
}

QString rulesText(const Scene& scene) {
    const GameUi& ui = *scene.play.game;
    const Labels labels = ui.words.labels(scene);
    // Rules that speak of a table of items are for the sheet that has it.
    const QString rules = ui.exercise && ui.exercise->givens(scene).isEmpty()
                              ? ui.exercise->rules(scene)
                              : (QStringList{labels.title} + labels.setup).join(" · ");
    return scene.play.responder == Responder::Adversary
               ? rules + u'\n' + Text::tr("You play against the adversary, who holds no secret.")
               : rules + u'\n' + Text::tr("Everyone has a secret of their own to find.");
}

QJsonObject verdictJson(const Verdict& verdict, const Language& language) {
    return {{"right", verdict.right}, {"reason", language.pick(verdict.reason)}};
}

void addOwnGame(QJsonObject& json, const OwnGames& games, StudentId student,
                const Language& language) {
    const Scene& scene = games.scene();
    const OwnGame& own = games.gameOf(student);
    QJsonArray turns;
    const std::size_t made = own.turns.size();
    for (std::size_t index = made - std::min(made, mostTurnsListed); index < made; ++index)
        turns << turnJson(scene, own.turns[index], own.positions.front().get(),
                          shows(scene, Figure::Left) ? own.positions[index + 1].get() : nullptr);
    json["turns"] = turns;
    json["turn"] = static_cast<qint64>(made);
    json["isThinking"] = own.isThinking;
    if (const auto secret = own.positions.back()->found())
        json["given"] = (scene.play.game->maths.provenSecret(*own.positions.back())
                             ? Text::tr("The secret: %1. You took %2.")
                             : Text::tr("The answers point to %1. You took %2."))
                            .arg(secretText(scene, *secret), scoreText(scene, own.score));
    if (own.verdict && games.isRevealed())
        json["verdict"] = verdictJson(*own.verdict, language);
}

} // namespace

QJsonObject screenJson(const LiveClass& live, const Language& language) {
    QJsonObject screen{{"language", language.code()}};
    if (live.isGathering())
        return screen;
    const LessonPlayer& lessons = live.lessons();
    if (lessons.isOpen())
        screen["title"] = plainText(lessons.lesson().title, language);
    if (lessons.isOpen() && !live.isAside()) {
        screen["note"] = unlit(noteText(lessons, language));
        if (lessons.isRevealed())
            screen["reveal"] = unlit(revealText(lessons, language));
    }
    screen["task"] = taskText(live);

    Frame frame = live.room().store.frame();
    frame.isForHandout = true;
    const OwnGames* games = live.ownGames();
    if (!games && !live.isAside() && !frame.showsAttachment() && !isTextAlone(*frame.scene) &&
        !isTextAlone(live.room().store.scene())) {
        const QString sentence = unlit(narrate(frame));
        screen["sentence"] = QString(sentence).remove(taskText(live)).trimmed();
        screen["turns"] = turnsOnShow(frame);
    }
    QJsonObject ask;
    if (games && games->game()) {
        screen["rules"] = rulesText(games->scene());
        addGuessEntry(ask, games->scene(), games->game().get());
    } else if (live.poll()) {
        ask = pollJson(*live.poll(), frame, language);
    }
    if (!ask.isEmpty() && live.activity()->isOpen()) {
        ask["round"] = live.activity()->round();
        ask["isAgain"] = live.poll() && live.poll()->roundCount() > 1;
        screen["ask"] = ask;
    }
    return screen;
}

QJsonObject studentJson(const LiveClass& live, StudentId student, const Language& language) {
    QJsonObject json{{"who", numberedName(student)}, {"name", live.students().at(student).name}};
    if (live.isGathering())
        return json;
    if (const OwnGames* games = live.ownGames(); games && games->game())
        addOwnGame(json, *games, student, language);
    const Poll* poll = live.poll();
    if (const auto given = poll ? poll->answerOf(student) : std::nullopt) {
        QString answer = poll->kind() == Quiz::Kind::Guess
                             ? guessInFull(poll->scene(), std::get<Value>(*given))
                             : poll->label(*given);
        if (poll->kind() == Quiz::Kind::Choice)
            answer = Text::tr("%1 (%2)").arg(
                answer,
                plainText(poll->scene().teaching.asked()->choices[std::get<Value>(*given)].text,
                          language));
        json["given"] = Text::tr("Your answer: %1").arg(answer);
        if (const Verdict* verdict = poll->verdictOn(*given))
            json["verdict"] = verdictJson(*verdict, language);
    }
    return json;
}

QJsonObject teacherJson(const LiveClass& live, const Language& language) {
    const LessonPlayer& lessons = live.lessons();
    QJsonArray notes;
    const auto add = [&](const QString& heading, const QString& text) {
        if (!text.isEmpty())
            notes << QJsonArray{heading, unlit(text)};
    };
    if (lessons.isOpen()) {
        if (lessons.index() == 0)
            add(Text::tr("About this lesson"), language.pick(lessons.lesson().teacherNotes));
        add(Text::tr("For you"), language.pick(lessons.scene().teaching.teacherNotes));
        if (!lessons.isRevealed())
            add(Text::tr("Not yet on show"), revealText(lessons, language));
    }
    QJsonArray games;
    for (const LiveClass::Game game : LiveClass::games)
        games << titleOf(game);
    return {{"who", Text::tr("Teacher")},
            {"teacher",
             QJsonObject{{"status", unlit(statusText(live))}, {"notes", notes}, {"games", games}}}};
}

} // namespace guesswork::live

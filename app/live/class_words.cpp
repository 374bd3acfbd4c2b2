#include "live/class_words.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "live/activities/own_games.h"
#include "live/activities/poll.h"

namespace guesswork::live {
namespace {

/// Empty unless the class has just played a game to its end.
QString duelText(const Frame& frame) {
    if (!frame.lines || frame.comparing() || !frame.line().isOver() || !frame.ratings ||
        !frame.ratings->aiGame || frame.scene->play.guesser != Guesser::Student ||
        !frame.shows(Figure::Best))
        return {};
    const Scene& scene = *frame.scene;
    return Text::tr("The class: %1. “%2”: %3.")
        .arg(emphasised(scoreText(scene, frame.line().score())),
             strategyTitle(scene, scene.play.strategy),
             emphasised(scoreText(scene, frame.ratings->aiGame->score)));
}

QString nextPressText(const Poll& poll) {
    if (poll.answered() == 0)
        return {};
    if (poll.purpose() == Poll::Purpose::Pick)
        return Text::tr("Go on to race the best tree for these picks.");
    return joined(
        poll.purpose() == Poll::Purpose::Move
            ? Text::tr("Go on to play %1.").arg(emphasised(poll.label(poll.mostPopular())))
            : QString(),
        poll.canReopen() ? Text::tr("Go back to vote again.") : QString());
}

} // namespace

QString titleOf(LiveClass::Game game) {
    switch (game) {
    case LiveClass::Game::EveryonePlays:
        return Text::tr("Everyone plays");
    case LiveClass::Game::EveryonePicks:
        return Text::tr("Everyone picks a number");
    case LiveClass::Game::AgainstAi:
        return Text::tr("The class against the AI");
    case LiveClass::Game::Predict:
        break;
    }
    return Text::tr("Predict the AI's guesses");
}

QString taskText(const LiveClass& live) {
    const Poll* poll = live.poll();
    if (!poll)
        return live.isAside() ? titleOf(LiveClass::Game::EveryonePlays) : QString();
    switch (poll->purpose()) {
    case Poll::Purpose::Pick:
        return Text::tr("Pick a number from %1 to %2.")
            .arg(numberText(poll->scene().play.setup.range.low),
                 numberText(poll->scene().play.setup.range.high));
    case Poll::Purpose::Prediction:
        return Text::tr("What will the AI try next?");
    case Poll::Purpose::Move:
        return Text::tr("What should the class try next?");
    case Poll::Purpose::Question:
        break;
    }
    return {};
}

QString statusText(const LiveClass& live) {
    const Activity* activity = live.activity();
    if (!activity || (!activity->isOpen() && !activity->hasAnswers())) {
        const QString duel = duelText(live.room().store.frame());
        return !duel.isEmpty() || live.students().empty()
                   ? duel
                   : Text::tr("In the class: %1").arg(countText(live.present()));
    }
    const Count answered = activity->answered();
    const Poll* poll = live.poll();
    if (activity->isOpen() && live.students().empty() && answered == 0)
        return poll ? Text::tr("Type the show of hands, or paste the chat.")
                    : Text::tr("Type the scores, or paste the chat.");
    // A phone that has gone to sleep is still a student's.
    const Count asked = std::max<Count>(answered, std::ssize(live.students()));
    const QString count =
        (poll ? Text::tr("%1 of %2 have answered.") : Text::tr("%1 of %2 have finished."))
            .arg(emphasised(countText(answered)), countText(asked));
    if (poll && activity->stage() == Activity::Stage::Spread)
        return joined(count, nextPressText(*poll));
    return poll && poll->isOpen() && poll->roundCount() > 1
               ? joined(Text::tr("Discuss it, and vote again."), count)
               : count;
}

QString numberedName(StudentId student) {
    return Text::tr("Student %1").arg(student);
}

} // namespace guesswork::live

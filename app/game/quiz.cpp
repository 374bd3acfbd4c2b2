#include "game/quiz.h"

#include "base/failure.h"
#include "base/json_field.h"
#include "game/game_ui.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

Scene sceneAbout(const Scene& scene, const Subject& subject) {
    Scene about = scene;
    about.view.page = Page::Play;
    const JsonField options(subject.options);
    for (const GameOption& option : scene.play.game->options)
        if (const JsonField field = options[option.key()])
            option.load(about, field);
    if (about.play.setup != scene.play.setup) {
        about.play.moves.clear();
        about.play.secret.reset();
        about.view.beat = 0;
    }
    if (!subject.strategy.empty())
        about.play.strategy = subject.strategy;
    validate(about);
    return about;
}

bool canAsk(const Quiz& quiz, const Scene& scene) {
    const bool plays = quiz.kind == Quiz::Kind::Guess || quiz.kind == Quiz::Kind::Game;
    if (plays && (scene.view.page != Page::Play || !quiz.subject.options.isEmpty()))
        return false;
    if (quiz.kind == Quiz::Kind::Game &&
        (scene.play.guesser != Guesser::Student || scene.play.responder == Responder::Class))
        return false;
    const auto fits = [&](const Subject& subject) {
        for (QString key : subject.options.keys())
            if (!scene.play.game->findOption(key.replace(u'_', u'-').toStdString()))
                return false;
        try {
            const Scene about = sceneAbout(scene, subject);
            return !subject.guess || isGuess(about.play.setup, *subject.guess);
        } catch (const Error&) {
            return false;
        } catch (const Failure&) {
            return false;
        }
    };
    return fits(quiz.subject) && std::ranges::all_of(quiz.choices, fits, &QuizChoice::subject);
}

} // namespace guesswork

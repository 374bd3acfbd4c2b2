#include "game/quiz.h"

#include "base/failure.h"
#include "base/json_field.h"
#include "game/game_ui.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

Scene sceneAbout(const Scene& scene, const Subject& subject) {
    Scene about = scene;
    about.page = Page::Play;
    const JsonField options(subject.options);
    for (const GameOption& option : scene.game->options)
        if (const JsonField field = options[option.key()])
            option.load(about, field);
    if (about.setup != scene.setup) {
        about.moves.clear();
        about.secret.reset();
        about.beat = 0;
    }
    if (!subject.strategy.empty())
        about.strategy = subject.strategy;
    validate(about);
    return about;
}

bool canAsk(const Quiz& quiz, const Scene& scene) {
    const bool plays = quiz.kind == Quiz::Kind::Guess || quiz.kind == Quiz::Kind::Game;
    if (plays && (scene.page != Page::Play || !quiz.subject.options.isEmpty()))
        return false;
    if (quiz.kind == Quiz::Kind::Game &&
        (scene.guesser != Guesser::Student || scene.responder == Responder::Class))
        return false;
    const auto fits = [&](const Subject& subject) {
        for (QString key : subject.options.keys())
            if (!scene.game->findOption(key.replace(u'_', u'-').toStdString()))
                return false;
        try {
            const Scene about = sceneAbout(scene, subject);
            return !subject.guess || isGuess(about.setup, *subject.guess);
        } catch (const Error&) {
            return false;
        } catch (const Failure&) {
            return false;
        }
    };
    return fits(quiz.subject) && std::ranges::all_of(quiz.choices, fits, &QuizChoice::subject);
}

} // namespace guesswork

#include "game/answers.h"

#include "game/game_ui.h"

namespace guesswork {

QString answerName(const Scene& scene, Answer answer) {
    return scene.play.game->answers.name(scene.play.setup, answer);
}

QString answerText(const Scene& scene, Answer answer) {
    return scene.play.game->answers.text(scene.play.setup, answer);
}

Answer readAnswer(const Scene& scene, const QString& text) {
    return scene.play.game->answers.read(scene.play.setup, text);
}

bool isRightGuess(const Scene& scene, const Game& game, Turn turn) {
    const auto secret = scene.play.game->notation.secretNamed(turn.guess);
    return secret && game.truthfulAnswer(*secret, turn.guess) == turn.answer;
}

} // namespace guesswork

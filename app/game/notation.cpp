#include "game/notation.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/typed.h"
#include "game/game_ui.h"

#include <algorithm>

namespace guesswork {

QString Notation::label(const Scene& scene, Value guess, Range among) const {
    return guessMark() + write(scene, Use::Guess, guess, among);
}

Value Notation::load(const Scene& scene, Use use, const QString& text) const {
    return read(scene, use, text);
}

QString Notation::writeSpan(const Scene& /*scene*/, Range secrets) const {
    return rangeText(secrets);
}

QStringList Notation::splitGuesses(const QString& text) const {
    return wordsOf(text);
}

QString secretText(const Scene& scene, Value secret, Range among) {
    return scene.play.game->notation.write(scene, Use::Secret, secret, among);
}

QString guessText(const Scene& scene, Value guess, Range among) {
    return scene.play.game->notation.write(scene, Use::Guess, guess, among);
}

QString guessLabel(const Scene& scene, Value guess, Range among) {
    return scene.play.game->notation.label(scene, guess, among);
}

QJsonValue valueJson(const Scene& scene, Use use, Value value) {
    return scene.play.game->notation.json(scene, use, value);
}

bool Notation::takesLetters(const Scene& scene) const {
    return !scene.play.items.isEmpty() ||
           std::ranges::any_of(keypad(scene.play.setup).keys,
                               [](const auto& key) { return key.first.isLetter(); });
}

Value readSecret(const Scene& scene, const QString& text) {
    return scene.play.game->notation.read(scene, Use::Secret, text);
}

Value readGuess(const Scene& scene, const QString& text) {
    return scene.play.game->notation.read(scene, Use::Guess, text);
}

Value loadGuess(const Scene& scene, const QString& text) {
    return scene.play.game->notation.load(scene, Use::Guess, text);
}

} // namespace guesswork

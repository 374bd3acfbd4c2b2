#include "handouts/homework/guess_list.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"

#include <QJsonArray>

#include <bit>

namespace guesswork {
namespace {

[[noreturn]] void refuseSize() {
    refuseData(
        Text::tr(
            "This game has more than %1 different guesses, which is too many for a homework page. Use a smaller game, or ask for a number or a choice.")
            .arg(countText(mostListedGuesses)));
}

} // namespace

GuessList::GuessList(const AnswerKey& key, const Task& task) {
    const Scene& scene = key.scene();
    const Game& game = *key.engine().game;
    const Position& start = *key.line().start;
    const Labels labels = scene.play.game->words.labels(scene);
    json_ = {{"label", labels.guessEntry}, {"pattern", labels.guessInTree}};
    if (scene.play.game->notation.typedNumbers(scene.play.setup)) {
        numbers_ = {start.guessAt(0, task), start.guessAt(start.guessCount(task) - 1, task)};
        json_["range"] = QJsonArray{qint64{numbers_.low}, qint64{numbers_.high}};
        json_["refusal"] = Text::tr("Type a whole number from %1 to %2.")
                               .arg(numberText(numbers_.low), numberText(numbers_.high));
        return;
    }
    if (!start.remaining() || start.guessCount(task) > mostListedGuesses)
        refuseSize();
    if (valueJson(scene, Use::Guess, start.guessAt(0, task)).isArray()) {
        listSets(scene, game);
    } else {
        for (Count index = 0; index < start.guessCount(task); ++index)
            listed_.push_back(start.guessAt(index, task));
        json_["refusal"] = Text::tr("That is not a guess in this game. Type one such as %1.")
                               .arg(guessText(scene, listed_.front()));
    }
    QJsonArray names;
    for (const Value guess : listed_)
        names << guessText(scene, guess);
    json_["names"] = names;
    QJsonArray keys;
    for (const auto& [symbol, color] : scene.play.game->notation.keypad(scene.play.setup).keys)
        keys << QJsonArray{QString(symbol), color.name()};
    json_["keys"] = keys;

    constexpr std::size_t mostButtons = 64;
    if (json_.contains(u"parts") || !keys.isEmpty() || listed_.size() > mostButtons)
        return;
    json_["buttons"] = true;
    for (const Value guess : listed_)
        if (const auto secret = scene.play.game->notation.secretNamed(guess))
            secretsOnButtons_.push_back(*secret);
}

// The guess at an index holds the parts whose bits are set in the index plus one.
void GuessList::listSets(const Scene& scene, const Game& game) {
    const Count count = game.secretCount();
    if (count >= static_cast<Count>(std::bit_width(quint64{mostListedGuesses})))
        refuseSize();
    QStringList parts;
    for (Count index = 0; index < count; ++index) {
        secretsOnButtons_.push_back(game.secretAt(index));
        parts << secretText(scene, game.secretAt(index));
    }
    for (Count set = 1; set + 1 < Count{1} << count; ++set) {
        QStringList chosen;
        for (int part = 0; part < count; ++part)
            if ((set >> part & 1) != 0)
                chosen << parts[part];
        listed_.push_back(readGuess(scene, chosen.join(u'+')));
    }
    json_["parts"] = QJsonArray::fromStringList(parts);
    json_["refusal"] = Text::tr("Choose some of them, but not all.");
}

Value GuessList::at(Count index) const {
    return listed_.empty() ? numbers_.low + index : listed_[static_cast<std::size_t>(index)];
}

} // namespace guesswork

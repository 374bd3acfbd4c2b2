#include "games/common/questions/lie_options.h"

#include "base/format.h"
#include "base/json_field.h"
#include "base/numeral.h"
#include "base/text.h"
#include "base/typed.h"
#include "guesswork/error.h"
#include "shared/referee.h"

#include <QJsonArray>

#include <set>

namespace guesswork {
namespace {

void checkLies(const Scene& scene) {
    const std::vector<Count> asked = scene.play.lieAt.value_or(std::vector<Count>());
    const Count lies = std::ssize(std::set(asked.begin(), asked.end()));
    if (const int agreed = liesAgreed(scene.play.setup); lies > agreed)
        throw Error(Problem::TooManyLies, lies, {0, agreed});
}

} // namespace

QString exactPercentText(double chance) {
    constexpr int digits = 14;
    return QString::number(100 * chance, 'g', digits) + u'%';
}

GameOption lieChanceOption() {
    GameOption option = chanceOption(
        "lie-chance",
        QT_TRANSLATE_NOOP("Phrase", "liar, twenty: how often it lies while it may (default: 0.25)"),
        &Setup::lieChance);
    option.control =
        GameOption::TextField{QT_TRANSLATE_NOOP("Phrase", "Lie chance"), [](const Scene& scene) {
                                  return scene.play.setup.lies > 0
                                             ? exactPercentText(scene.play.setup.lieChance)
                                             : QString();
                              }};
    return option;
}

GameOption lieAtOption() {
    GameOption option{
        "lie-at",
        "N,N",
        QT_TRANSLATE_NOOP("Phrase",
                          "liar, twenty, noisy: answer falsely at these questions, counted from 1"),
        GameOption::Scope::Play,
        [](Scene& scene, const QString& text) {
            scene.play.lieAt.emplace();
            for (const QString& item : listItems(text))
                if (const Count question = scene.play.lieAt->emplace_back(readWholeNumber(item));
                    question < 1 || question > finalBeat)
                    refuseCall(Text::tr("There is no question %1. Count the questions from 1.")
                                   .arg(numberText(question)));
        },
        [](Scene& scene, const JsonField& json) {
            scene.play.lieAt.emplace();
            json.forEach([&](const JsonField& lie) {
                scene.play.lieAt->push_back(lie.whole({1, finalBeat}));
            });
        },
        [](const Scene& scene) {
            QJsonArray questions;
            for (const Count question : scene.play.lieAt.value_or(std::vector<Count>()))
                questions.append(qint64{question});
            return scene.play.lieAt ? QJsonValue(questions) : QJsonValue();
        }};
    option.check = checkLies;
    return option;
}

} // namespace guesswork

#include "game/game_option.h"

#include "base/json_field.h"
#include "base/typed.h"
#include "shared/limits.h"

namespace guesswork {
namespace {

using Scope = GameOption::Scope;

GameOption endOption(std::string_view name, Phrase help, Value Range::*end) {
    return {name,
            "N",
            help,
            Scope::Heading,
            [=](Scene& scene, const QString& text) {
                scene.play.setup.range.*end = readWholeNumber(text);
            },
            [=](Scene& scene, const JsonField& json) {
                scene.play.setup.range.*end = json.whole(numberBounds);
            },
            [=](const Scene& scene) { return qint64{scene.play.setup.range.*end}; }};
}

} // namespace

GameOption lowOption() {
    GameOption option = endOption(
        "min", QT_TRANSLATE_NOOP("Phrase", "the lowest number (default: 1)"), &Range::low);
    option.control = GameOption::RangeFields();
    return option;
}

GameOption highOption() {
    return endOption("max", QT_TRANSLATE_NOOP("Phrase", "the highest number (default: 100)"),
                     &Range::high);
}

GameOption menuOption(std::string_view name, Phrase help, GameOption::NumberMenu menu) {
    const auto set = [=](Scene& scene, Value value) {
        scene.play.setup.*menu.field = static_cast<int>(value);
    };
    return {
        name,
        "N",
        help,
        Scope::Heading,
        [=](Scene& scene, const QString& text) { set(scene, readWholeWithin(text, menu.numbers)); },
        [=](Scene& scene, const JsonField& json) { set(scene, json.whole(menu.numbers)); },
        [=](const Scene& scene) { return scene.play.setup.*menu.field; },
        menu};
}

GameOption chanceOption(std::string_view name, Phrase help, double Setup::*field) {
    return {name,
            "P",
            help,
            Scope::Setup,
            [=](Scene& scene, const QString& text) { scene.play.setup.*field = readDecimal(text); },
            [=](Scene& scene, const JsonField& json) { scene.play.setup.*field = json.decimal(); },
            [=](const Scene& scene) { return scene.play.setup.*field; }};
}

GameOption switchOption(std::string_view name, Phrase help, bool Setup::*field) {
    return {name,
            "",
            help,
            Scope::Heading,
            [=](Scene& scene, const QString&) { scene.play.setup.*field = true; },
            [=](Scene& scene, const JsonField& json) { scene.play.setup.*field = json.flag(); },
            [=](const Scene& scene) { return scene.play.setup.*field; }};
}

} // namespace guesswork

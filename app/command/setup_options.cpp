#include "command/setup_options.h"

#include "base/files.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "base/typed.h"
#include "game/items.h"
#include "games/catalogue.h"
#include "shared/catalogue.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <algorithm>

namespace guesswork {
namespace {

Odds typedOdds(const QString& text) {
    const QString plain = plainForm(text);
    const auto kind = valueNamed(oddsNames, plain.section(u':', 0, 0).trimmed());
    const QString values = plain.section(u':', 1).trimmed();
    Odds odds;
    if (kind == OddsKind::Even && values.isEmpty())
        return odds;
    if (!kind || kind == OddsKind::Even || values.isEmpty())
        refuseCall(
            Text::tr("“%1” does not describe odds. Use one of: %2.")
                .arg(
                    excerpt(text),
                    "uniform normal:MEAN,SD geometric:R zipf:S weights:3,1,4 picks:FILE table:FILE"));
    odds.kind = *kind;
    if (kind == OddsKind::Geometric) {
        odds.ratio = readDecimal(values);
    } else if (kind == OddsKind::Zipf) {
        odds.exponent = readDecimal(values);
    } else if (kind == OddsKind::Weights) {
        odds.weights = readWeights(values);
    } else {
        const QStringList pair = listItems(values);
        if (pair.size() != 2)
            refuseCall(
                Text::tr("Normal odds take a mean and a standard deviation, as in normal:30,8."));
        odds.mean = readDecimal(pair[0]);
        odds.deviation = readDecimal(pair[1]);
    }
    return odds;
}

void takeOdds(const Call& call, const Console& console, Scene& scene) {
    if (const auto ofFile = call.catalogue().takeOdds; ofFile && ofFile(call, console, scene))
        return;
    scene.play.setup.odds = call.read("prior", typedOdds).value_or(Odds());
    if (scene.play.setup.odds.kind == OddsKind::Weights &&
        !call.has(scene.play.game->secretList.sizeOption))
        fitToWeights(scene);
}

/// What an option's read() takes: for a list, its file's text or a built-in one's name.
QString textOfOption(const Call& call, const GameOption& option, const QString& given) {
    const auto* list = std::get_if<GameOption::ListField>(&option.control);
    const auto isNamed = [&](const GameOption::ListField::BuiltIn& known) {
        return given.compare(QLatin1String(known.name), Qt::CaseInsensitive) == 0;
    };
    if (!list || (std::ranges::any_of(list->builtIn, isNamed) && !QFileInfo(given).isFile()))
        return given;
    const auto ofFile = call.catalogue().readList;
    return ofFile ? ofFile(call, given) : QString::fromUtf8(readFile(given));
}

void takeSetup(const Call& call, const Console& console, Scene& scene) {
    call.checkFor(scene.play.game->name);
    if (const SecretList& secretList = scene.play.game->secretList; secretList.mostNames > 0) {
        call.allowOneOf({"items", "min"});
        call.allowOneOf({"items", secretList.sizeOption});
    }
    for (const GameOption& option : scene.play.game->options)
        call.read(QString::fromUtf8(option.name), [&](const QString& given) {
            const QString text = textOfOption(call, option, given);
            option.read(scene, text);
            if (const QString notice = option.notice ? option.notice(scene, text) : QString();
                !notice.isEmpty())
                console.tell(notice);
            return true;
        });
    takeOdds(call, console, scene);
    validate(scene.play.setup);
}

void takeStrategies(const Call& call, Scene& scene) {
    std::vector<std::string> named;
    for (const QString& text : call.texts("strategy")) {
        named.push_back(plainForm(text).toLower().toStdString());
        validate(scene.play.setup, named.back());
    }
    scene.play.strategy =
        named.empty() ? std::string(defaultStrategy(scene.play.setup)) : named.front();
    if (named.size() > 1)
        scene.play.rivals = named;
}

} // namespace

Scene sceneOf(const Call& call, const Console& console) {
    const GameUi* game = call.has("game") ? gameNamed(call.text("game")) : &firstGame();
    if (!game)
        call.refuseChoice("game", gameNames());
    Scene scene(*game);
    try {
        takeSetup(call, console, scene);
        takeStrategies(call, scene);
    } catch (const Error& error) {
        refuseError(error, scene);
    }
    // 32 bits are enough to draw from, and few enough to type again.
    scene.play.seed = call.read("seed", readSeed).value_or(QRandomGenerator::system()->generate());
    scene.play.secret =
        call.read("secret", [&](const QString& text) { return readSecret(scene, text); });

    return scene;
}

void refuseError(const Error& error, const Scene& scene) {
    const Complaint complaint = complaintOf(error, scene);
    Call::refuse(complaint.options, complaint.sentence);
}

} // namespace guesswork

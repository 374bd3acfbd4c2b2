#include "base/text.h"
#include "base/typed.h"
#include "lessons/file/lesson_names.h"
#include "lessons/file/scene_json.h"
#include "lessons/file/teaching_json.h"
#include "shared/catalogue.h"
#include "shared/limits.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

constexpr Range anyCount{0, numberBounds.high};

// Each of these leaves the default in place where the key is missing.
void take(const JsonField& field, bool& flag) {
    if (field)
        flag = field.flag();
}

void take(const JsonField& field, double& number) {
    if (field)
        number = field.decimal();
}

template <class Whole>
void take(const JsonField& field, Whole& number, Range allowed) {
    if (field)
        number = static_cast<Whole>(field.whole(allowed));
}

template <class Target, class Enum, std::size_t size>
void take(const JsonField& field, Target& choice, const Names<Enum, size>& names) {
    if (field)
        choice = field.oneOf(names);
}

void take(const JsonField& field, std::optional<PanelId>& choice,
          const std::vector<PanelId>& panels) {
    if (!field)
        return;
    QStringList names;
    for (const PanelId panel : panels)
        names << nameOf(panel);
    const qsizetype index = names.indexOf(field.text().trimmed().toLower());
    if (index < 0)
        field.refuseName(names);
    choice = panels[index];
}

void takeBeat(const JsonField& field, Count& beat) {
    if (!field.raw().isString())
        take(field, beat, Range{0, finalBeat});
    else if (field.text().compare(finalBeatName, Qt::CaseInsensitive) == 0)
        beat = finalBeat;
    else
        field.refuse(Text::tr("It must be a whole number or “%1”.").arg(finalBeatName));
}

void takePrior(const JsonField& json, Scene& scene) {
    json.allowKeys({"kind", "mean", "sd", "ratio", "exponent", "weights", "source"});
    Odds& odds = scene.play.setup.odds;
    take(json["kind"], odds.kind, oddsNames);
    take(json["mean"], odds.mean);
    take(json["sd"], odds.deviation);
    take(json["ratio"], odds.ratio);
    take(json["exponent"], odds.exponent);
    if (const JsonField weights = json["weights"])
        weights.forEach([&](const JsonField& weight) { odds.weights.push_back(weight.decimal()); });
    take(json["source"], scene.play.weightSource, weightSourceNames);
}

void takeSetup(const JsonField& json, Scene& scene) {
    // A scene keeps the options of the games that it does not show, to come back to.
    for (const GameOption* option : allOptions(*scene.play.game))
        if (const JsonField field = json[option->key()])
            option->load(scene, field);
    if (const JsonField prior = json["prior"])
        takePrior(prior, scene);
    validate(scene.play.setup);
}

/// Rivals wait unused on the Play page, where they may still be those of another game.
std::string rivalFrom(const JsonField& field, const Scene& scene) {
    std::string name = field.text().toLower().toStdString();
    if (name == attachedRival && scene.play.findStrategy(name))
        return name;
    const auto knows = [&](const GameUi* game) { return game->findStrategy(name); };
    try {
        if (scene.view.page == Page::Compare || std::ranges::none_of(allGames(), knows))
            validateChoice(*scene.play.game, scene.play.setup, name);
    } catch (const Error& error) {
        field.refuse(complaintOf(error, scene).sentence);
    }
    return name;
}

void takeStrategies(const JsonField& json, Scene& scene) {
    if (const JsonField strategy = json["strategy"])
        scene.play.strategy = strategy.text().toLower().toStdString();
    else
        scene.play.strategy = defaultStrategy(scene.play.setup);
    if (const JsonField rivals = json["rivals"]) {
        scene.play.rivals.clear();
        rivals.forEach(
            [&](const JsonField& rival) { scene.play.rivals.push_back(rivalFrom(rival, scene)); });
        if (scene.play.rivals.size() < 2 || scene.play.rivals.size() > mostRivals)
            rivals.refuse(Text::tr("It must list two to four strategies."));
    }
    take(json["own_tree_counts_up"], scene.play.ownTreeCountsUp);
    if (const JsonField edits = json["own_tree"]) {
        edits.forEach([&](const JsonField& edit) {
            edit.allowKeys({"min", "max", "guess"});
            const Value low = edit["min"].whole(numberBounds);
            const Range part{low, edit["max"].whole({low, numberBounds.high})};
            scene.play.ownTree[part] = edit["guess"].whole(part);
        });
    }
}

Move moveFrom(const JsonField& json, const Scene& scene) {
    json.allowKeys({"guess", "answer", "by_hand", "prediction"});
    Move move;
    if (!json["guess"])
        json["guess"].refuse(Text::tr("Every move needs a guess."));
    move.guess = guessFromJson(json["guess"], scene);
    if (const JsonField answer = json["answer"])
        move.answer = answer.typed([&](const QString& text) { return readAnswer(scene, text); });
    take(json["by_hand"], move.byHand);
    if (const JsonField prediction = json["prediction"])
        move.prediction = guessFromJson(prediction, scene);
    return move;
}

void takePlay(const JsonField& json, Scene& scene) {
    if (const JsonField seed = json["seed"])
        scene.play.seed = seed.typed(readSeed);
    take(json["guesser"], scene.play.guesser, guesserNames);
    take(json["responder"], scene.play.responder, responderNames);
    if (const JsonField secret = json["secret"])
        scene.play.secret =
            secret.typed([&](const QString& text) { return readSecret(scene, text); });
    if (const JsonField moves = json["moves"]) {
        std::optional<JsonField> unanswered;
        moves.forEach([&](const JsonField& move) {
            if (unanswered)
                unanswered->refuse(Text::tr("Only the last move may lack its answer."));
            scene.play.moves.push_back(moveFrom(move, scene));
            if (!scene.play.moves.back().answer)
                unanswered = move["answer"];
        });
    }
    takeBeat(json["beat"], scene.view.beat);
    takeBeat(json["last_beat"], scene.teaching.lastBeat);
}

void takeViews(const JsonField& json, Scene& scene) {
    take(json["page"], scene.view.page, pageNames);
    take(json["enlarged"], scene.view.enlarged, allPanels());
    take(json["tab"], scene.view.tab, tabPanels());
    take(json["show_bits_left"], scene.view.showBitsLeft);
    take(json["show_bits_in_pay"], scene.view.bitsForMeasure);
    if (const JsonField language = json["rule_language"])
        scene.view.ruleLanguage = language.text().toLower().toStdString();
    take(json["table_cells"], scene.view.workingShown, anyCount);
    if (const JsonField repeats = json["repeats"]) {
        repeats.allowKeys({"games", "per_second", "secrets", "log_scale"});
        take(repeats["games"], scene.view.repeats.games, anyCount);
        take(repeats["per_second"], scene.view.repeats.perSecond, anyCount);
        take(repeats["secrets"], scene.view.repeats.secrets, secretOrderNames);
        take(repeats["log_scale"], scene.view.repeats.logScale);
    }
    take(json["growth_log"], scene.view.growthLog);
    take(json["run_repeats"], scene.teaching.runRepeats);
    scene.teaching.note = localTextFromJson(json["note"]);
    scene.teaching.reveal = localTextFromJson(json["reveal"]);
}

} // namespace

Value guessFromJson(const JsonField& field, const Scene& scene) {
    if (!field.raw().isArray())
        return field.typed([&](const QString& text) { return loadGuess(scene, text); });
    QStringList parts;
    field.forEach([&](const JsonField& part) {
        parts << part.typed([](const QString& text) { return text; });
    });
    try {
        return loadGuess(scene, parts.join(u'+'));
    } catch (const Failure& failure) {
        field.refuse(failure.message());
    }
}

LocalText localTextFromJson(const JsonField& json) {
    if (!json)
        return {};
    if (!json.raw().isObject())
        return {{QString(), json.text()}};
    static const QRegularExpression language(QStringLiteral("^([a-z]{2,3}(_[A-Z]{2})?)?$"));
    LocalText text;
    for (const QString& key : json.raw().toObject().keys()) {
        if (!key.contains(language))
            json[key].refuse(Text::tr("It must name a language, such as en, zh_CN or zh_TW."));
        text[key] = json[key].text();
    }
    return text;
}

Scene sceneFromJson(const JsonField& json, AttachmentReader readAttachment) {
    QStringList keys = teachingKeys() << "game";
    for (const GameOption* option : allOptions())
        keys << option->key();
    json.allowKeys(
        keys +
        QString(
            "prior strategy rivals own_tree own_tree_counts_up seed guesser responder secret moves beat last_beat page "
            "enlarged tab show_bits_left show_bits_in_pay table_cells repeats run_repeats note reveal "
            "rule_language growth_log program")
            .split(u' '));
    const GameUi* game = json["game"] ? gameNamed(json["game"].text()) : &firstGame();
    if (!game)
        json["game"].refuseName(gameNames());
    Scene scene(*game);
    try {
        takeSetup(json, scene);
        takeViews(json, scene);
        if (json["program"] || scene.view.page == Page::Attachment) {
            if (!readAttachment)
                json["program"].refuse(Text::tr("This build of Guesswork cannot show programs."));
            scene.play.attachment = readAttachment(json["program"], scene);
        }
        takeStrategies(json, scene);
        takePlay(json, scene);
        validate(scene);
        takeTeaching(json, scene);
    } catch (const Error& error) {
        const Complaint complaint = complaintOf(error, scene);
        const QString key =
            complaint.key.isEmpty() ? complaint.options.section(u' ', 0, 0) : complaint.key;
        json[QString(key).replace(u'-', u'_')].refuse(complaint.sentence);
    }
    return scene;
}

} // namespace guesswork

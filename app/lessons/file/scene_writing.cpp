#include "base/json_text.h"
#include "lessons/file/lesson_names.h"
#include "lessons/file/scene_json.h"
#include "lessons/file/teaching_json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace guesswork {
namespace {

/// Leaves out what is usual or empty.
class SparseJson : public OrderedJson {
public:
    using OrderedJson::add;

    template <class Plain>
    void add(const char* key, const Plain& value, const Plain& usual) {
        if (value == usual)
            return;
        if constexpr (std::is_same_v<Plain, Value>)
            add(key, qint64{value});
        else
            add(key, value);
    }

    template <class Enum, std::size_t size>
    void add(const char* key, Enum value, Enum usual, const Names<Enum, size>& names) {
        if (value != usual)
            add(key, nameOf(names, value));
    }

    void addObject(const char* key, const SparseJson& object) {
        if (!object.members().isEmpty())
            put(key, object.onOneLine());
    }

    void addList(const char* key, const QByteArrayList& items) {
        if (!items.isEmpty())
            put(key, "[\n        " + items.join(",\n        ") + "\n      ]");
    }

    QByteArray onLines() const {
        return members().isEmpty() ? onOneLine()
                                   : "{\n      " + members().join(",\n      ") + "\n    }";
    }
};

SparseJson priorOf(const Scene& scene) {
    const Odds& odds = scene.play.setup.odds;
    const Odds usual;
    SparseJson json;
    json.add("kind", odds.kind, usual.kind, oddsNames);
    json.add("mean", odds.mean, usual.mean);
    json.add("sd", odds.deviation, usual.deviation);
    json.add("ratio", odds.ratio, usual.ratio);
    json.add("exponent", odds.exponent, usual.exponent);
    json.add("source", scene.play.weightSource, WeightSource::Typed, weightSourceNames);
    QJsonArray weights;
    for (const double weight : odds.weights)
        weights.append(weight);
    json.add("weights", weights, {});
    return json;
}

void addSetup(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.play.game);
    json.add("game", QString(scene.play.game->name), QString(firstGame().name));
    for (const GameOption* option : allOptions(*scene.play.game))
        json.add(option->key(), option->json(scene), option->json(usual));
    json.addObject("prior", priorOf(scene));
}

void addStrategies(SparseJson& json, const Scene& scene) {
    if (scene.play.strategy != scene.play.game->strategies.front().name)
        json.add("strategy", QString::fromStdString(scene.play.strategy));
    if (scene.play.rivals != scene.play.game->rivals) {
        QJsonArray rivals;
        for (const std::string& rival : scene.play.rivals)
            rivals.append(QString::fromStdString(rival));
        json.add("rivals", rivals);
    }
    QByteArrayList edits;
    for (const auto& [part, guess] : scene.play.ownTree) {
        SparseJson edit;
        edit.add("min", qint64{part.low});
        edit.add("max", qint64{part.high});
        edit.add("guess", qint64{guess});
        edits << edit.onOneLine();
    }
    json.addList("own_tree", edits);
    json.add("own_tree_counts_up", scene.play.ownTreeCountsUp, false);
}

QByteArray moveJson(const Scene& scene, const Move& move) {
    SparseJson json;
    json.add("guess", valueJson(scene, Use::Guess, move.guess));
    if (move.answer)
        json.add("answer", answerName(scene, *move.answer));
    json.add("by_hand", move.byHand, false);
    if (move.prediction)
        json.add("prediction", valueJson(scene, Use::Guess, *move.prediction));
    return json.onOneLine();
}

QJsonValue beatJson(Count beat) {
    return beat >= finalBeat ? QJsonValue(finalBeatName) : QJsonValue(qint64{beat});
}

void addPlay(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.play.game);
    json.add("seed", QString::number(scene.play.seed), QString::number(usual.play.seed));
    json.add("guesser", scene.play.guesser, usual.play.guesser, guesserNames);
    json.add("responder", scene.play.responder, usual.play.responder, responderNames);
    if (scene.play.secret)
        json.add("secret", valueJson(scene, Use::Secret, *scene.play.secret));
    QByteArrayList moves;
    for (const Move& move : scene.play.moves)
        moves << moveJson(scene, move);
    json.addList("moves", moves);
    json.add("beat", beatJson(scene.view.beat), beatJson(usual.view.beat));
    json.add("last_beat", beatJson(scene.teaching.lastBeat), beatJson(usual.teaching.lastBeat));
}

void addViews(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.play.game);
    json.add("page", scene.view.page, usual.view.page, pageNames);
    if (scene.view.enlarged)
        json.add("enlarged", nameOf(*scene.view.enlarged));
    if (scene.view.tab)
        json.add("tab", nameOf(*scene.view.tab));
    json.add("show_bits_left", scene.view.showBitsLeft, usual.view.showBitsLeft);
    json.add("show_bits_in_pay", scene.view.bitsForMeasure, usual.view.bitsForMeasure);
    json.add("rule_language", QString::fromStdString(scene.view.ruleLanguage), {});
    if (scene.view.workingShown)
        json.add("table_cells", qint64{*scene.view.workingShown});
    SparseJson repeats;
    repeats.add("games", scene.view.repeats.games, usual.view.repeats.games);
    repeats.add("per_second", scene.view.repeats.perSecond, usual.view.repeats.perSecond);
    repeats.add("secrets", scene.view.repeats.secrets, usual.view.repeats.secrets,
                secretOrderNames);
    repeats.add("log_scale", scene.view.repeats.logScale, usual.view.repeats.logScale);
    json.addObject("repeats", repeats);
    json.add("growth_log", scene.view.growthLog, usual.view.growthLog);
    json.add("run_repeats", scene.teaching.runRepeats, usual.teaching.runRepeats);
    if (!scene.teaching.note.isEmpty())
        json.add("note", localTextJson(scene.teaching.note));
    if (!scene.teaching.reveal.isEmpty())
        json.add("reveal", localTextJson(scene.teaching.reveal));
}

} // namespace

Scene inGameOfAttachment(Scene scene) {
    const AttachmentPtr attachment = scene.play.attachment;
    const auto game = scene.view.page == Page::Attachment ? attachment->ownGame() : std::nullopt;
    if (game && game != scene.play.setup) {
        scene.play = openingScene(*game).play;
        scene.play.attachment = attachment;
    }
    return scene;
}

QJsonValue localTextJson(const LocalText& text) {
    if (text.size() == 1 && text.firstKey().isEmpty())
        return text.first();
    QJsonObject json;
    for (auto entry = text.begin(); entry != text.end(); ++entry)
        json[entry.key()] = entry.value();
    return json;
}

QByteArray sceneJson(const Scene& shown) {
    const Scene scene = inGameOfAttachment(shown);
    SparseJson json;
    addSetup(json, scene);
    addStrategies(json, scene);
    addPlay(json, scene);
    addViews(json, scene);
    addTeaching(json, scene);
    if (scene.view.page == Page::Attachment || racesAttachment(scene))
        if (const QByteArray attachment = scene.play.attachment->json(scene); !attachment.isEmpty())
            json.put("program", attachment);
    return json.onLines();
}

} // namespace guesswork

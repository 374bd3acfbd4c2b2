#include "base/json_text.h"
#include "io/lesson_names.h"
#include "io/scene_json.h"
#include "io/teaching_json.h"
#include "io/watch_json.h"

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
    const Odds& odds = scene.setup.odds;
    const Odds usual;
    SparseJson json;
    json.add("kind", odds.kind, usual.kind, oddsNames);
    json.add("mean", odds.mean, usual.mean);
    json.add("sd", odds.deviation, usual.deviation);
    json.add("ratio", odds.ratio, usual.ratio);
    json.add("exponent", odds.exponent, usual.exponent);
    json.add("source", scene.weightSource, WeightSource::Typed, weightSourceNames);
    QJsonArray weights;
    for (const double weight : odds.weights)
        weights.append(weight);
    json.add("weights", weights, {});
    return json;
}

void addSetup(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.game);
    json.add("game", QString(scene.game->name), QString(firstGame().name));
    for (const GameOption* option : allOptions(*scene.game))
        json.add(option->key(), option->json(scene), option->json(usual));
    json.addObject("prior", priorOf(scene));
}

void addStrategies(SparseJson& json, const Scene& scene) {
    if (scene.strategy != scene.game->strategies.front().name)
        json.add("strategy", QString::fromStdString(scene.strategy));
    if (scene.rivals != scene.game->rivals) {
        QJsonArray rivals;
        for (const std::string& rival : scene.rivals)
            rivals.append(QString::fromStdString(rival));
        json.add("rivals", rivals);
    }
    QByteArrayList edits;
    for (const auto& [part, guess] : scene.ownTree) {
        SparseJson edit;
        edit.add("min", qint64{part.low});
        edit.add("max", qint64{part.high});
        edit.add("guess", qint64{guess});
        edits << edit.onOneLine();
    }
    json.addList("own_tree", edits);
    json.add("own_tree_counts_up", scene.ownTreeCountsUp, false);
}

QByteArray moveJson(const Scene& scene, const Move& move) {
    SparseJson json;
    json.add("guess", valueJson(scene, Use::Guess, move.guess));
    if (move.answer)
        json.add("answer", answerName(*move.answer));
    json.add("by_hand", move.byHand, false);
    if (move.prediction)
        json.add("prediction", valueJson(scene, Use::Guess, *move.prediction));
    return json.onOneLine();
}

QJsonValue beatJson(Count beat) {
    return beat >= finalBeat ? QJsonValue(finalBeatName) : QJsonValue(qint64{beat});
}

void addPlay(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.game);
    json.add("seed", QString::number(scene.seed), QString::number(usual.seed));
    json.add("guesser", scene.guesser, usual.guesser, guesserNames);
    json.add("responder", scene.responder, usual.responder, responderNames);
    if (scene.secret)
        json.add("secret", valueJson(scene, Use::Secret, *scene.secret));
    QByteArrayList moves;
    for (const Move& move : scene.moves)
        moves << moveJson(scene, move);
    json.addList("moves", moves);
    json.add("beat", beatJson(scene.beat), beatJson(usual.beat));
    json.add("last_beat", beatJson(scene.lastBeat), beatJson(usual.lastBeat));
}

void addViews(SparseJson& json, const Scene& scene) {
    const Scene usual(*scene.game);
    json.add("page", scene.page, usual.page, pageNames);
    if (scene.enlarged)
        json.add("enlarged", nameOf(*scene.enlarged));
    if (scene.tab)
        json.add("tab", nameOf(*scene.tab));
    json.add("show_bits_left", scene.showBitsLeft, usual.showBitsLeft);
    json.add("show_bits_in_pay", scene.bitsForMeasure, usual.bitsForMeasure);
    json.add("rule_language", QString::fromStdString(scene.ruleLanguage), {});
    if (scene.workingShown)
        json.add("table_cells", qint64{*scene.workingShown});
    SparseJson repeats;
    repeats.add("games", scene.repeats.games, usual.repeats.games);
    repeats.add("per_second", scene.repeats.perSecond, usual.repeats.perSecond);
    repeats.add("secrets", scene.repeats.secrets, usual.repeats.secrets, secretOrderNames);
    repeats.add("log_scale", scene.repeats.logScale, usual.repeats.logScale);
    json.addObject("repeats", repeats);
    json.add("growth_log", scene.growthLog, usual.growthLog);
    json.add("run_repeats", scene.runRepeats, usual.runRepeats);
    if (!scene.note.isEmpty())
        json.add("note", localTextJson(scene.note));
    if (!scene.reveal.isEmpty())
        json.add("reveal", localTextJson(scene.reveal));
}

/// The game that waits behind the Programs page gives way to the one that the program plays.
Scene inGameOfProgram(const Scene& shown) {
    const ExhibitPtr& program = shown.watch.program;
    if (shown.page != Page::Programs || !program || !program->game ||
        program->game->setup() == shown.setup)
        return shown;
    Scene scene = openingScene(program->game->setup());
    scene.watch = shown.watch;
    scene.page = shown.page;
    scene.enlarged = shown.enlarged;
    scene.beat = shown.beat;
    scene.lastBeat = shown.lastBeat;
    scene.note = shown.note;
    scene.reveal = shown.reveal;
    scene.teacherNotes = shown.teacherNotes;
    scene.quiz = shown.quiz;
    scene.staging = shown.staging;
    return scene;
}

} // namespace

QJsonValue localTextJson(const LocalText& text) {
    if (text.size() == 1 && text.firstKey().isEmpty())
        return text.first();
    QJsonObject json;
    for (auto entry = text.begin(); entry != text.end(); ++entry)
        json[entry.key()] = entry.value();
    return json;
}

QByteArray sceneJson(const Scene& shown) {
    const Scene scene = inGameOfProgram(shown);
    SparseJson json;
    addSetup(json, scene);
    addStrategies(json, scene);
    addPlay(json, scene);
    addViews(json, scene);
    addTeaching(json, scene);
    if (storesProgram(scene))
        json.put("program", watchJson(scene));
    return json.onLines();
}

} // namespace guesswork

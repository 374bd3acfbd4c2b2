#include "programs/runs/program_run_json.h"

#include "base/format.h"
#include "base/json_text.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "programs/judging/judgement_json.h"
#include "programs/runs/program_rival.h"

#include <QJsonArray>

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

constexpr std::size_t mostLooks = 128;
constexpr std::size_t mostSteps = 400;

Judgement keptOf(const Scene& scene, Judgement judgement) {
    const CaseResult* failure = judgement.failure();
    const Count longest = std::max<Count>({longestListKept, runOf(scene).tried.length,
                                           failure ? failure->tried.length : 0,
                                           racesAttachment(scene) ? scene.play.setup.length : 0});
    std::erase_if(judgement.cases,
                  [=](const CaseResult& result) { return result.tried.length > longest; });
    judgement.firstExchange.clear();
    return judgement;
}

bool areLooks(const Scene& scene, const JudgedProgram& program, const Case& tried,
              const std::vector<Value>& looks) {
    constexpr Value farthest = 10'000'000'000'000'000;
    return looks.size() <= mostLooks && std::ranges::all_of(looks, [&](Value look) {
               if (!program.game)
                   return look >= 0 && look < tried.length;
               return scene.play.game->notation.typedNumbers(scene.play.setup)
                          ? Range{-farthest, farthest}.contains(look)
                          : program.game->isGuess(look);
           });
}

void refuseUnless(bool sound, const JsonField& field) {
    if (!sound)
        field.refuse(Text::tr(
            "These results do not fit the program's task. Delete this key, and run the program again."));
}

/// The value of a guess that is never the secret may differ the next time, so its name is stored.
QJsonArray namesOfGuesses(const Scene& scene, const ProgramRun& run) {
    const JudgedProgram& program = *run.program;
    if (!program.game || !program.judgement ||
        scene.play.game->notation.typedNumbers(scene.play.setup))
        return {};
    std::set<Value> guesses;
    for (const CaseResult& result : program.judgement->cases)
        guesses.insert(result.looks.begin(), result.looks.end());
    if (run.trace) {
        guesses.insert(run.trace->result.looks.begin(), run.trace->result.looks.end());
        for (const TraceStep& step : run.trace->steps)
            guesses.insert(step.looks.begin(), step.looks.end());
    }
    QJsonArray names;
    for (const Value guess : guesses)
        if (!program.game->isSecret(guess))
            names << QJsonObject{{"id", qint64{guess}},
                                 {"guess", valueJson(scene, Use::Guess, guess)}};
    return names;
}

/// Gives the guesses of namesOfGuesses() the values that they have now.
class GuessRenamer {
public:
    GuessRenamer(const JsonField& names, const Scene& scene) {
        if (names)
            names.forEach([&](const JsonField& name) {
                now_[name["id"].whole({0, Value{1} << 62})] = name["guess"].typed(
                    [&](const QString& text) { return loadGuess(scene, text); });
            });
    }

    void operator()(std::vector<Value>& guesses) const {
        for (Value& guess : guesses)
            if (const auto named = now_.find(guess); named != now_.end())
                guess = named->second;
    }

private:
    std::map<Value, Value> now_;
};

JudgedProgramPtr judgedProgramFrom(const JsonField& json, const Scene& scene) {
    JudgedProgram program;
    QStringList lines;
    json["code"].forEach([&](const JsonField& line) { lines << line.text(); });
    program.code = lines.join(u'\n');
    if (program.code.size() > mostCodeBytes)
        json["code"].refuse(
            Text::tr("A program can have at most %1 characters.").arg(countText(mostCodeBytes)));
    if (json["plays"] && json["plays"].flag()) {
        if (!suitsConsoles(*scene.play.game))
            json["plays"].refuse(Text::tr("Programs cannot play this game."));
        program.game = makeGame(scene.play.setup);
    }
    if (const JsonField field = json["results"]) {
        Judgement& judgement = program.judgement.emplace(readJudgement(field));
        if (program.game)
            judgement.game = program.game->setup();
        const GuessRenamer rename(json["guesses"], scene);
        for (CaseResult& result : judgement.cases)
            rename(result.looks);
        const std::vector<CaseResult>& cases = judgement.cases;
        const std::span<const CaseResult> even = program.evenCases();
        const auto fits = [&](const CaseResult& result) {
            return isCase(program, result.tried) &&
                   areLooks(scene, program, result.tried, result.looks);
        };
        refuseUnless(std::ssize(cases) <= mostSecretsTried && std::ranges::all_of(cases, fits) &&
                         std::ranges::adjacent_find(even, std::greater_equal(),
                                                    &CaseResult::tried) == even.end(),
                     field);
    }
    return std::make_shared<JudgedProgram>(std::move(program));
}

} // namespace

bool isCase(const JudgedProgram& program, const Case& tried) {
    if (program.game)
        return tried.length == 0 && program.game->isSecret(tried.target);
    if (!tried.items.empty())
        return std::ssize(tried.items) == tried.length;
    return tried.target % 5 == 0 && Range{5, itemAt(tried.length) - 5}.contains(tried.target);
}

QByteArray programRunJson(const Scene& scene) {
    const ProgramRun& run = runOf(scene);
    const JudgedProgram& program = *run.program;
    QByteArrayList lines;
    for (const QString& line : program.code.split(u'\n'))
        lines << jsonText(line);
    OrderedJson json;
    json.put("code", "[\n          " + lines.join(",\n          ") + "\n        ]");
    if (program.game)
        json.add("plays", true);
    else
        json.add("length", run.tried.length);
    if (run.tried.items.empty())
        json.add("target", qint64{run.tried.target});
    else
        json.add("uneven", true);
    if (run.byLine)
        json.add("by_line", true);
    if (run.besideBest)
        json.add("beside", true);
    if (run.revealBeat)
        json.add("reveal_beat", qint64{*run.revealBeat});
    if (program.judgement)
        json.add("results", judgementJson(keptOf(scene, *program.judgement)));
    if (const QJsonArray names = namesOfGuesses(scene, run); !names.isEmpty())
        json.add("guesses", names);
    if (run.trace)
        json.add("trace", traceJson(*run.trace));
    return "{\n        " + json.members().join(",\n        ") + "\n      }";
}

AttachmentPtr programRunFromJson(const JsonField& json, const Scene& scene) {
    if (!json)
        return {std::make_shared<ProgramRun>()};
    json.allowKeys({"code", "plays", "length", "target", "uneven", "by_line", "beside",
                    "reveal_beat", "results", "guesses", "trace"});
    ProgramRun run;
    run.program = judgedProgramFrom(json, scene);
    const JudgedProgram& program = *run.program;
    Case& tried = run.tried;
    if (program.game)
        tried = {0, program.game->secretAt(0)};
    else if (const JsonField length = json["length"])
        tried = {static_cast<int>(length.whole({0, longestList})), 5};
    if (const JsonField target = json["target"]) {
        constexpr Value most = Value{1} << 62;
        tried.target = target.whole({-most, most});
        if (!isCase(program, tried))
            target.refuse(Text::tr(
                "It must be a secret of the game or, for a list, a multiple of 5 up to 5 past the last item."));
    }
    if (const JsonField uneven = json["uneven"]; uneven && uneven.flag()) {
        const CaseResult* failure = program.judgement ? program.judgement->failure() : nullptr;
        refuseUnless(failure && !failure->tried.items.empty(), uneven);
        tried = failure->tried;
    }
    run.byLine = json["by_line"] && json["by_line"].flag();
    run.besideBest = json["beside"] && json["beside"].flag();
    if (const JsonField beat = json["reveal_beat"])
        run.revealBeat = beat.whole({0, finalBeat});
    if (const JsonField field = json["trace"]) {
        Trace trace = readTrace(field);
        const GuessRenamer rename(json["guesses"], scene);
        rename(trace.result.looks);
        for (TraceStep& step : trace.steps)
            rename(step.looks);
        const auto fits = [&](const auto& part) {
            return areLooks(scene, program, tried, part.looks);
        };
        refuseUnless(program.resultOf(tried) && trace.result.tried == tried && fits(trace.result) &&
                         trace.steps.size() <= mostSteps && std::ranges::all_of(trace.steps, fits),
                     field);
        run.trace = std::make_shared<Trace>(std::move(trace));
    }
    return {std::make_shared<ProgramRun>(std::move(run))};
}

} // namespace guesswork

#include "programs/runs/program_run_json.h"

#include "base/format.h"
#include "base/json_text.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "programs/judging/judgement_json.h"
#include "programs/runs/program_rival.h"

#include <QJsonArray>

#include <algorithm>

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
    if (run.trace)
        json.add("trace", traceJson(*run.trace));
    return "{\n        " + json.members().join(",\n        ") + "\n      }";
}

AttachmentPtr programRunFromJson(const JsonField& json, const Scene& scene) {
    if (!json)
        return {std::make_shared<ProgramRun>()};
    json.allowKeys({"code", "plays", "length", "target", "uneven", "by_line", "beside",
                    "reveal_beat", "results", "trace"});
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

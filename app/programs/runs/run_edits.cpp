#include "programs/runs/run_edits.h"

#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "programs/runs/program_rival.h"
#include "programs/runs/program_run_json.h"
#include "programs/runs/replay.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Whether the case seems to fail for the reason that the verdict gives. Only its trace can tell.
bool showsTheFault(const Judgement& judgement, const CaseResult& result) {
    const CaseResult* first = judgement.failure();
    if (!first || result.finding != first->finding)
        return false;
    if (verdictOf(result.finding) != Verdict::Endless)
        return true;
    // A loop can stand still at either end of its range, and each end has its own line.
    const auto sticksBelow = [](const CaseResult& one) {
        return !one.looks.empty() && (one.tried.length > 0 ? itemOf(one.tried, one.looks.back())
                                                           : one.looks.back()) < one.tried.target;
    };
    return sticksBelow(result) == sticksBelow(*first);
}

} // namespace

std::optional<Scene> gameOf(const ProgramRun& run) {
    if (run.program && run.program->game)
        return openingScene(run.program->game->setup());
    if (!run.program)
        return {};
    Scene scene(searchedGame());
    scene.play.setup.length = run.tried.length;
    return scene;
}

bool looksAlongALine(const ProgramRun& run) {
    const GamePtr& game = run.program->game;
    return !game || openingScene(game->setup()).play.game->notation.typedNumbers(game->setup());
}

Assignment assignmentOf(const JudgedProgram& program) {
    if (!program.game)
        return {.seed = 1, .searchesOnly = program.judgement.has_value()};
    const Setup& game = program.game->setup();
    return {.game = game, .seed = 1, .min = game.range.low, .max = game.range.high};
}

Count beatOnShow(const Scene& scene) {
    const Count last = runOf(scene).lastBeat();
    return std::min(scene.view.beat, awaitsReveal(scene) ? std::max<Count>(0, last - 1) : last);
}

void showProgram(Scene& scene, JudgedProgramPtr program) {
    changePage(scene, Page::Attachment);
    // The lesson's question was about another program.
    scene.teaching.reveal.clear();
    scene.teaching.quiz.reset();
    Case tried = runOf(scene).tried;
    if (program && (!isCase(*program, tried) || !tried.items.empty()))
        tried = program->game ? Case{0, program->game->secretAt(program->game->secretCount() / 3)}
                              : ProgramRun().tried;
    if (program && !program->evenCases().empty() && !program->resultOf(tried))
        tried = program->evenCases().back().tried;
    editRun(scene).program = std::move(program);
    showCase(scene, tried);
}

void showFailure(Scene& scene, JudgedProgramPtr program) {
    showProgram(scene, std::move(program));
    const ProgramRun& run = runOf(scene);
    if (!run.result())
        return;
    const Judgement& judgement = *run.program->judgement;
    const auto shows = [&](const CaseResult& result) { return showsTheFault(judgement, result); };
    if (shows(*run.result()))
        return;
    const std::span<const CaseResult> alike = run.program->casesOf(run.tried.length);
    if (const auto failure = std::ranges::find_if(alike, shows); failure != alike.end())
        showCase(scene, failure->tried);
    else if (const CaseResult* first = judgement.failure())
        showCase(scene, first->tried);
}

void showCase(Scene& scene, Case tried, Count beat) {
    ProgramRun& run = editRun(scene);
    run.tried = std::move(tried);
    run.trace.reset();
    run.revealBeat.reset();
    scene.view.beat = beat;
}

void showTrace(Scene& scene, Trace trace) {
    if (scene.view.page == Page::Attachment && scene.view.beat >= runOf(scene).lastBeat())
        scene.view.beat = finalBeat;
    editRun(scene).takeTrace(std::move(trace));
}

std::optional<Case> nextFailure(const ProgramRun& run) {
    if (!run.program || !run.program->judgement)
        return {};
    const Judgement& judgement = *run.program->judgement;
    for (const CaseResult& result : judgement.cases) {
        if (result.tried > run.tried && result.failed())
            return result.tried;
    }
    return judgement.failure() ? std::optional(judgement.failure()->tried) : std::nullopt;
}

void changeStride(Scene& scene, bool byLine) {
    const Replay before(runOf(scene));
    const Replay::Moment now = before.at(scene.view.beat);
    editRun(scene).byLine = byLine;
    const Replay after(runOf(scene));
    Count beat = after.lastBeat();
    while (scene.view.beat < before.lastBeat() && beat > 0 &&
           (beat == after.lastBeat() || after.at(beat).step > now.step ||
            after.at(beat).looks > now.looks))
        --beat;
    scene.view.beat = beat;
}

void raceProgram(Scene& scene) {
    const std::optional<Scene> game = gameOf(runOf(scene));
    if (!game)
        return;
    changeSetup(scene, *game->play.game, game->play.setup);
    scene.play.items.clear();
    scene.play.strategy = game->play.strategy;
    changePage(scene, Page::Compare);
    scene.play.rivals = {std::string(attachedRival), game->play.strategy};
}

bool isFitToRace(const ProgramRun& run) {
    std::optional<Scene> game = gameOf(run);
    if (game)
        editRun(*game) = run;
    return game && canRaceProgram(game->play);
}

} // namespace guesswork

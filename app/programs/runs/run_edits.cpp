#include "programs/runs/run_edits.h"

#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "programs/runs/program_rival.h"
#include "programs/runs/program_run_json.h"
#include "programs/runs/replay.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

bool fails(const CaseResult& result) {
    return result.finding != Finding::Right;
}

} // namespace

QString withoutHeader(const QString& code) {
    static const QRegularExpression remark(
        R"(\G\s*(?:(#(?!include|define|pragma|if|import)|//)[^\n]*|__author__\s*=[^\n(\[\\]*(?=\n)|("""|''')(?s:.*?)\2(?= *\n)|(/\*)(?s:.*?)\*/(?= *\n)))");
    QString header;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : remark.globalMatch(code)) {
        const bool slashes = match.captured(1) == u"//" || match.hasCaptured(3);
        QStringList lines = match.captured().split(u'\n');
        for (QString& line : lines) {
            if (!line.trimmed().isEmpty() && line != u"# %%")
                line = slashes ? QStringLiteral("// …") : QStringLiteral("# …");
        }
        header += lines.join(u'\n');
        end = match.capturedEnd();
    }
    return header + code.mid(end);
}

JudgedProgramPtr judgedProgramOf(const Program& program, GamePtr game,
                                 std::optional<Judgement> judgement) {
    static const QRegularExpression lineEnd(R"(\r\n?)");
    QString code = QString::fromUtf8(codeOf(program).left(mostCodeBytes)).replace(lineEnd, "\n");
    code = withoutHeader(code);
    while (code.endsWith(u'\n'))
        code.chop(1);
    if (judgement) {
        // A compiler or a shell names the file in its errors.
        const QString name = QFileInfo(program.name).fileName();
        judgement->detail.replace(name, QStringLiteral("…"));
        for (CaseResult& result : judgement->cases)
            result.detail.replace(name, QStringLiteral("…"));
    }
    return std::make_shared<JudgedProgram>(
        JudgedProgram{code, std::move(game), std::move(judgement)});
}

std::optional<Scene> gameOf(const ProgramRun& run) {
    if (run.program && run.program->game)
        return openingScene(run.program->game->setup());
    if (!run.program)
        return {};
    Scene scene(searchedGame());
    scene.play.setup.length = run.tried.length;
    return scene;
}

void showProgram(Scene& scene, JudgedProgramPtr program) {
    changePage(scene, Page::Attachment);
    // The lesson's question was about another program.
    scene.teaching.reveal.clear();
    scene.teaching.quiz.reset();
    Case tried = runOf(scene).tried;
    if (program && !isCase(*program, tried))
        tried = program->game ? Case{0, program->game->secretAt(program->game->secretCount() / 3)}
                              : ProgramRun().tried;
    if (program && program->judgement && !program->judgement->cases.empty() &&
        !program->resultOf(tried))
        tried = program->judgement->cases.back().tried;
    editRun(scene).program = std::move(program);
    showCase(scene, tried);
}

void showFailure(Scene& scene, JudgedProgramPtr program) {
    showProgram(scene, std::move(program));
    const ProgramRun& run = runOf(scene);
    if (!run.result() || fails(*run.result()))
        return;
    const std::span<const CaseResult> alike = run.program->casesOf(run.tried.length);
    if (const auto failure = std::ranges::find_if(alike, fails); failure != alike.end())
        showCase(scene, failure->tried);
    else if (const CaseResult* first = run.program->judgement->failure())
        showCase(scene, first->tried);
}

void showCase(Scene& scene, Case tried, Count beat) {
    ProgramRun& run = editRun(scene);
    run.tried = tried;
    run.trace.reset();
    run.revealBeat.reset();
    scene.view.beat = beat;
}

std::optional<Case> nextFailure(const ProgramRun& run) {
    if (!run.program || !run.program->judgement)
        return {};
    const Judgement& judgement = *run.program->judgement;
    for (const CaseResult& result : judgement.cases) {
        if (result.tried > run.tried && fails(result))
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

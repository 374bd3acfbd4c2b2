#include "programs/runs/program_run.h"

#include "base/text.h"
#include "programs/page/panel_ids.h"
#include "programs/page/program_page.h"
#include "programs/runs/program_rival.h"
#include "programs/runs/program_run_json.h"
#include "programs/runs/replay.h"

#include <algorithm>

namespace guesswork {
namespace {

template <class Part>
bool holdTheSame(const std::shared_ptr<Part>& one, const std::shared_ptr<Part>& other) {
    return one == other || (one && other && *one == *other);
}

} // namespace

bool JudgedProgram::operator==(const JudgedProgram& other) const {
    return code == other.code && judgement == other.judgement &&
           (game && other.game ? game->setup() == other.game->setup() : game == other.game);
}

bool JudgedProgram::hasOnlyDialogue() const {
    return judgement && !judgement->firstExchange.empty() &&
           (judgement->cases.empty() || judgement->verdict() == Verdict::Unclear);
}

std::span<const CaseResult> JudgedProgram::evenCases() const {
    if (!judgement)
        return {};
    const std::span<const CaseResult> all = judgement->cases;
    return all.empty() || all.back().tried.items.empty() ? all : all.first(all.size() - 1);
}

std::span<const CaseResult> JudgedProgram::casesOf(int length) const {
    const auto firstOf = [cases = evenCases()](int wanted) {
        return std::ranges::lower_bound(cases, wanted, {},
                                        [](const CaseResult& one) { return one.tried.length; });
    };
    return {firstOf(length), firstOf(length + 1)};
}

const CaseResult* JudgedProgram::resultOf(const Case& tried) const {
    if (!tried.items.empty()) {
        const CaseResult* failure = judgement ? judgement->failure() : nullptr;
        return failure && failure->tried == tried ? failure : nullptr;
    }
    const std::span<const CaseResult> cases = casesOf(tried.length);
    const auto found = std::ranges::lower_bound(cases, tried, {}, &CaseResult::tried);
    return found != cases.end() && found->tried == tried ? &*found : nullptr;
}

bool ProgramRun::equals(const Attachment& attachment) const {
    const auto& other = dynamic_cast<const ProgramRun&>(attachment);
    return holdTheSame(program, other.program) && tried == other.tried &&
           holdTheSame(trace, other.trace) && byLine == other.byLine &&
           besideBest == other.besideBest && revealBeat == other.revealBeat;
}

const CaseResult* ProgramRun::result() const {
    if (trace)
        return &trace->result;
    return program ? program->resultOf(tried) : nullptr;
}

void ProgramRun::takeTrace(Trace lines) {
    const CaseResult* judged = program->resultOf(tried);
    if (!judged)
        return;
    const int line = lines.result.finding == judged->finding ? lines.result.line : judged->line;
    lines.result = *judged;
    lines.result.line = line;
    trace = std::make_shared<Trace>(std::move(lines));
}

Count ProgramRun::lastBeat() const {
    return Replay(*this).lastBeat();
}

std::optional<Setup> ProgramRun::ownGame() const {
    return program && program->game ? std::optional(program->game->setup()) : std::nullopt;
}

const StrategyInfo* ProgramRun::rival(const Play& play) const {
    return canRaceProgram(play) ? &programRivalInfo() : nullptr;
}

std::vector<std::pair<PanelId, QString>> ProgramRun::panels() const {
    return {{ProgramPanelId::Code, Text::tr("The program's code")},
            {ProgramPanelId::Looks, Text::tr("What it looks at")},
            {ProgramPanelId::RunTree, Text::tr("The tree that it makes")},
            {ProgramPanelId::Cases, Text::tr("All its cases")}};
}

QByteArray ProgramRun::json(const Scene& scene) const {
    return program ? programRunJson(scene) : QByteArray();
}

std::unique_ptr<OwnPage> ProgramRun::makePage(Classroom& room, const Look& look) const {
    return std::make_unique<ProgramPage>(room, look);
}

const ProgramRun& runOf(const Play& play) {
    static const ProgramRun none;
    return play.attachment ? dynamic_cast<const ProgramRun&>(*play.attachment) : none;
}

const ProgramRun& runOf(const Scene& scene) {
    return runOf(scene.play);
}

ProgramRun& editRun(Scene& scene) {
    const auto copy = std::make_shared<ProgramRun>(runOf(scene));
    scene.play.attachment = {copy};
    return *copy;
}

} // namespace guesswork

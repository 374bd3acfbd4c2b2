#include "programs/check/check_command.h"

#include "base/format.h"
#include "base/text.h"
#include "command/report_parts.h"
#include "feature/settings.h"
#include "games/catalogue.h"
#include "programs/check/check_report.h"
#include "programs/feedback/marks_sheet.h"
#include "programs/judging/judge.h"
#include "programs/runs/anonymous_program.h"
#include "programs/runs/run_edits.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <atomic>
#include <csignal>
#include <future>
#include <ostream>

namespace guesswork {
namespace {

Assignment assignmentOf(const CommandInput& input) {
    const Call& call = input.call;
    const Setup& setup = input.scene.play.setup;
    Assignment assignment{.seed = input.scene.play.seed,
                          .searchesOnly = input.scene.play.game == &searchedGame(),
                          .min = call.has("min") ? std::optional(setup.range.low) : std::nullopt,
                          .max = call.has("max") ? std::optional(setup.range.high) : std::nullopt,
                          .call = call.text("call").trimmed(),
                          .found = call.text("found"),
                          .guess = call.text("guess"),
                          .words = answerWordsOf(call.text("words")),
                          .inputs = call.texts("input"),
                          .command = call.text("command").trimmed(),
                          .build = call.text("build").trimmed()};
    if (!assignment.searchesOnly && (call.has("game") || setup.odds != Odds()))
        assignment.game = setup;
    for (const OptionRow& option : call.catalogue().options) {
        if (assignment.searchesOnly && call.has(option.name) && !option.games.isEmpty())
            Call::refuse(
                option.name,
                Text::tr(
                    "This option is for a program that plays. Leave it out, or set --game to number, pay, code or word."));
    }
    checkAssignment(assignment);
    return assignment;
}

HandIns handInsOf(const QStringList& paths, const Assignment& assignment, const Task& task) {
    return readHandIns(paths, assignment.command.isEmpty() ? Languages::Known : Languages::Any,
                       task.silent());
}

Confinement::Kind allowedConfinement(const CommandInput& input) {
    const Confinement confinement = findConfinement(input.task.silent());
    if (!confinement.works() && !input.call.has("unconfined"))
        refuseCall(joined(joined(confinement.whyNot, unconfinedText()),
                          Text::tr("To run them all the same, add --unconfined.")));
    if (!confinement.works())
        input.console.tell(unconfinedText());
    return confinement.kind;
}

/// Runs the program of --program, and makes the scene show it, on a case that fails if there is
/// one.
bool showAsCalled(const CommandInput& input, Scene& scene) {
    const Call& call = input.call;
    if (!call.has("program") && call.text("view").trimmed().toLower() != u"programs") {
        call.forbid({"call", "found", "guess", "words", "input", "command", "build", "unconfined"},
                    Text::tr("This option is for a program. Add --program FILE."));
        return false;
    }
    if (!call.has("program"))
        Call::refuse("view", Text::tr("Name the program to show, with --program FILE."));
    call.forbid({"strategy", "guesses", "answers", "adversary", "games", "step"},
                Text::tr("This option does not go with a program. Leave it out."));
    const Assignment assignment = assignmentOf(input);
    const std::vector<Program> programs =
        handInsOf({call.text("program")}, assignment, input.task).programs;
    if (programs.size() != 1)
        Call::refuse("program", Text::tr("Name the program to show, with --program FILE."));
    const Program& program = programs.front();
    const Judge judge(allowedConfinement(input), Settings::load().python, assignment, input.task);
    const Judgement judgement = judge.judge(program, input.task);
    if (!judgement.game)
        call.forbid({"secret"}, Text::tr("This option does not go with a program. Leave it out."));
    const std::optional<Value> secret = scene.play.secret;
    const NameMask mask = maskOf(program);
    showFailure(scene, judgedProgramOf(program, judgement, mask));
    if (secret)
        showCase(scene, {0, *secret});
    if (!runOf(scene).result())
        return true;
    for (const Trace& trace : judge.trace(program, judgement, {runOf(scene).tried}, input.task))
        showTrace(scene, mask(trace));
    return true;
}

/// A signal's handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

/// After Ctrl+C, the judgements that were not finished are empty.
std::vector<std::optional<Judgement>>
judgeUntilInterrupted(const Judge& judge, const std::vector<Program>& programs, const Task& task) {
    std::vector<std::optional<Judgement>> judgements(programs.size());
    std::stop_source stop;
    interrupted = false;
    const auto usual = std::signal(SIGINT, [](int) { interrupted = true; });
    const auto restore = qScopeGuard([usual] { std::signal(SIGINT, usual); });
    std::future<void> work = std::async(std::launch::async, [&] {
        judge.judgeAll(programs, {stop.get_token(), task.onProgress},
                       [&](std::size_t index, const Judgement& one) { judgements[index] = one; });
    });
    while (work.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (interrupted)
            stop.request_stop();
    }
    try {
        work.get();
    } catch (const Cancelled&) {
        return judgements;
    }
    return judgements;
}

/// Leaves out each student who has a program that was not judged.
std::vector<StudentMark> finishedMarks(HandIns handIns,
                                       const std::vector<std::optional<Judgement>>& judged) {
    std::erase_if(handIns.students, [&](const Student& student) {
        return std::ranges::any_of(student.programs,
                                   [&](std::size_t index) { return !judged[index]; });
    });
    std::vector<Judgement> judgements;
    judgements.reserve(judged.size());
    for (const std::optional<Judgement>& judgement : judged)
        judgements.push_back(judgement.value_or(Judgement()));
    return marksOf(handIns, judgements);
}

QByteArray runCheck(const CommandInput& input) {
    const Call& call = input.call;
    if (call.files().isEmpty())
        refuseCall(Text::tr("Name the programs or their folder, as in “guesswork check class”."));
    const QString sheet = call.text("o");
    if (call.has("o") && !QStringList{"xlsx", "csv"}.contains(QFileInfo(sheet).suffix().toLower()))
        Call::refuse("o", Text::tr("Name the table to write, ending in .xlsx or .csv."));
    CheckReport report{assignmentOf(input)};
    report.handIns = handInsOf(call.files(), report.assignment, input.task);
    const Confinement::Kind confinement = allowedConfinement(input);
    report.confined = confinement != Confinement::Kind::None;
    const Judge judge(confinement, Settings::load().python, report.assignment, input.task);
    report.marks = finishedMarks(report.handIns,
                                 judgeUntilInterrupted(judge, report.handIns.programs, input.task));

    if (call.has("csv"))
        tellDrawnSeed(input);
    QByteArray output = call.has("json")  ? checkJson(report, input.scene)
                        : call.has("csv") ? marksCsv(report.marks)
                                          : checkText(report).toUtf8();
    // The marks are printed even so, but half a class's must not replace a whole one's file.
    auto printAnyway =
        qScopeGuard([&] { input.console.out << output.toStdString() << std::flush; });
    if (report.marks.size() < report.handIns.students.size())
        refuseData(Text::tr("Interrupted, with %1 of %2 students marked. Run it again for all.")
                       .arg(report.marks.size())
                       .arg(report.handIns.students.size()));
    if (call.has("o"))
        writeFile(sheet, marksFile(sheet, report.marks));
    printAnyway.dismiss();
    return output;
}

} // namespace

void addProgramCommands(Catalogue& catalogue) {
    catalogue.commands.push_back({.name = "check",
                                  .summary = Text::tr("Run and mark students' programs."),
                                  .examples = {"check class", "check moodle.zip -o marks.xlsx",
                                               "check guess.py --game number --words h,c,l",
                                               R"(check class --command "sh {}")"},
                                  .run = runCheck,
                                  .usage = Text::tr("guesswork check PATH... [OPTIONS]"),
                                  .mostFiles = CommandRow::anyFiles});
    catalogue.addExamples("render", {"render --program search.py -o search.png"});
    catalogue.share("csv", "check");
    catalogue.share("o", "check");
    const QStringList judging{"check", "render"};
    catalogue.options.insert(
        catalogue.options.end(),
        {{"program", "FILE", Text::tr("run this program as check does, and show it"), {"render"}},
         {"call", "CALL", Text::tr("list: how to call the function, as in 'find(target, items)'"),
          judging},
         {"found", "PATTERN", Text::tr("list: returned or printed text that means present"),
          judging},
         {"guess", "TEXT", Text::tr("the text around a guess, as in 'Is it {}'"), judging},
         {"words", "A,B,C",
          Text::tr("its answers for a lower secret, a right guess, a higher secret"), judging},
         {.name = "input",
          .value = "LINE",
          .summary = Text::tr("typed first; may be repeated, and hold {min}, {max}, {secret}"),
          .commands = judging,
          .repeats = true},
         {"command", "COMMAND", Text::tr("starts a program in any other language, as in 'sh {}'"),
          judging},
         {"build", "COMMAND", Text::tr("runs once, first, as in 'g++ {} -o main'"), judging},
         {"unconfined",
          {},
          Text::tr("run programs even where nothing can confine them"),
          judging}});
    catalogue.pages << "programs";
    catalogue.attach = showAsCalled;
}

} // namespace guesswork

#include "programs/check_report.h"

#include "base/text.h"
#include "command/call.h"
#include "command/console.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "feature/settings.h"
#include "games/catalogue.h"
#include "programs/hand_ins/hand_ins.h"
#include "programs/judging/judge.h"
#include "programs/judging/judgement_json.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/anonymous_program.h"
#include "programs/runs/run_edits.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

struct Marks {
    Assignment assignment;
    bool confined = false;
    std::vector<Program> programs;
    std::vector<Judgement> judgements;
};

/// True if the call is to check functions that search a list, which takes no setup.
bool checksSearches(const Call& call) {
    return !call.has("game") || gameNamed(call.text("game")) == &searchedGame();
}

Assignment assignmentOf(const CommandInput& input) {
    const Call& call = input.call;
    Assignment assignment{.seed = input.scene.play.seed,
                          .call = call.text("call").trimmed(),
                          .found = call.text("found"),
                          .guess = call.text("guess"),
                          .words = answerWordsOf(call.text("words")),
                          .inputs = call.texts("input"),
                          .command = call.text("command").trimmed(),
                          .build = call.text("build").trimmed()};
    if (!checksSearches(call)) {
        assignment.game = input.scene.play.setup;
        return assignment;
    }
    for (const OptionRow& option : call.catalogue().options) {
        if (call.has(option.name) && !option.games.isEmpty())
            Call::refuse(
                option.name,
                Text::tr(
                    "This option is for a program that plays. Leave it out, or set --game to number, pay or code."));
    }
    return assignment;
}

/// Also warns where programs are not confined.
std::pair<Judge, bool> judgeFor(const CommandInput& input, const Assignment& assignment) {
    const Python python = findPython(Settings::load().python, input.task);
    Judge judge(python, assignment, input.task);
    if (!python.isConfined())
        input.console.tell(unconfinedText());
    return {std::move(judge), python.isConfined()};
}

QByteArray failureJson(const Judgement& judgement, const Assignment& assignment) {
    const CaseResult* failure = judgement.failure();
    if (!failure || judgement.verdict() == Verdict::Unclear)
        return "null";
    const Case tried = failure->tried;
    const auto& game = assignment.game;
    return OrderedJson()
        .add("length", game ? QJsonValue() : tried.length)
        .add("target", game ? QJsonValue() : qint64{tried.target})
        .add("secret",
             game ? valueJson(openingScene(*game), Use::Secret, tried.target) : QJsonValue())
        .onOneLine();
}

QByteArray marksJson(const Marks& marks, const Scene& scene) {
    QByteArrayList items;
    for (std::size_t index = 0; index < marks.programs.size(); ++index) {
        const Judgement& judgement = marks.judgements[index];
        items << OrderedJson()
                     .add("file", marks.programs[index].name)
                     .add("verdict", nameOf(verdictNames, judgement.verdict()))
                     .add("mean", numberOrNull(judgement.mean))
                     .add("worst", numberOrNull(judgement.worst))
                     .add("line", judgement.line ? judgement.line : QJsonValue())
                     .put("failure", failureJson(judgement, marks.assignment))
                     .add("call", judgement.call.isEmpty() ? QJsonValue() : judgement.call)
                     .add("reason", findingName(judgement.finding))
                     .add("message", judgementText(judgement, marks.assignment))
                     .onOneLine();
    }
    const auto& game = marks.assignment.game;
    OrderedJson json = game ? headingJson(scene) : OrderedJson().add("game", searchedGame().name);
    return reportJson(json.add("seed", QString::number(marks.assignment.seed))
                          .add("confined", marks.confined)
                          .put("programs", listJson(items)));
}

QString marksText(const Marks& marks) {
    const auto& game = marks.assignment.game;
    QString text = game ? headingText(openingScene(*game), {})
                        : Text::tr("Searching lists of 0 to %1 items").arg(longestList) + u'\n';
    text += seedText(marks.assignment.seed);
    const QRegularExpression control(R"(\p{Cc})");
    for (std::size_t index = 0; index < marks.programs.size(); ++index) {
        const Judgement& judgement = marks.judgements[index];
        text +=
            QStringLiteral("\n%1  %2\n  %3\n")
                .arg(QString(marks.programs[index].name).replace(control, "?"),
                     verdictTitle(judgement.verdict()), judgementText(judgement, marks.assignment));
        if (!judgement.call.isEmpty())
            text += "  " + Text::tr("Called as %1").arg(judgement.call) + u'\n';
    }
    QList<QStringList> totals;
    for (const auto& verdict : verdictNames) {
        if (const auto count =
                std::ranges::count(marks.judgements, verdict.value, &Judgement::verdict))
            totals << QStringList{verdictTitle(verdict.value), QString::number(count)};
    }
    return marks.programs.size() > 1 ? text + u'\n' + tableText(totals, "lr") : text;
}

/// Runs the program of --program, and makes the scene show it, on a case that fails if there is
/// one.
bool showAsCalled(const CommandInput& input, Scene& scene) {
    const Call& call = input.call;
    if (!call.has("program") && call.text("view").trimmed().toLower() != u"programs") {
        call.forbid({"call", "found", "guess", "words", "input", "command", "build"},
                    Text::tr("This option is for a program. Add --program FILE."));
        return false;
    }
    if (!call.has("program"))
        Call::refuse("view", Text::tr("Name the program to show, with --program FILE."));
    call.forbid({"strategy", "guesses", "answers", "adversary", "games", "step"},
                Text::tr("This option does not go with a program. Leave it out."));
    const Assignment assignment = assignmentOf(input);
    if (!assignment.game)
        call.forbid({"secret"}, Text::tr("This option does not go with a program. Leave it out."));
    const Program program{call.text("program"), readFile(call.text("program"))};
    const Judge judge = judgeFor(input, assignment).first;
    const Judgement judgement = judge.judge(program, input.task);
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

QByteArray checkReport(const CommandInput& input) {
    const Call& call = input.call;
    if (call.files().isEmpty())
        refuseCall(Text::tr("Name the programs or their folder, as in “guesswork check class”."));
    Marks marks{assignmentOf(input)};
    marks.programs = readHandIns(call.files(), marks.assignment.command.isEmpty() ? Languages::Known
                                                                                  : Languages::Any)
                         .programs;
    const auto [judge, confined] = judgeFor(input, marks.assignment);
    marks.confined = confined;
    marks.judgements = judge.judgeAll(marks.programs, input.task);
    if (call.has("json"))
        return marksJson(marks, input.scene);
    if (!call.has("csv"))
        return marksText(marks).toUtf8();
    tellDrawnSeed(input);
    return marksCsv(marks.programs, marks.judgements, marks.assignment);
}

} // namespace

void addProgramCommands(Catalogue& catalogue) {
    catalogue.commands.push_back(
        {.name = "check",
         .summary = Text::tr("Run and mark students' programs."),
         .examples = {"check class", "check class --found Found --csv",
                      "check guess.py --game number --words h,c,l",
                      R"(check class --game number --build "g++ {} -o main" --command ./main)"},
         .run = checkReport,
         .usage = Text::tr("guesswork check PATH... [OPTIONS]"),
         .mostFiles = CommandRow::anyFiles});
    catalogue.addExamples("render", {"render --program search.py -o search.png"});
    catalogue.share("csv", "check");
    const QStringList judging{"check", "render"};
    catalogue.options.insert(
        catalogue.options.end(),
        {{"program", "FILE", Text::tr("run this program as check does, and show it"), {"render"}},
         {"call", "CALL", Text::tr("list: how to call the function, as in 'find(target, items)'"),
          judging},
         {"found", "PATTERN", Text::tr("list: returned or printed text that means present"),
          judging},
         {"guess", "TEXT", Text::tr("the text around a guess, as in 'Is it {}'"), judging},
         {"words", "A,B,C", Text::tr("the answers that it reads (default: lower,correct,higher)"),
          judging},
         {.name = "input",
          .value = "LINE",
          .summary = Text::tr("typed first; may be repeated, and hold {min}, {max}, {secret}"),
          .commands = judging,
          .repeats = true},
         {"command", "COMMAND", Text::tr("starts a program in any language, as in 'java {}'"),
          judging},
         {"build", "COMMAND", Text::tr("runs once, first, as in 'g++ {} -o main'"), judging}});
    catalogue.pages << "programs";
    catalogue.attach = showAsCalled;
}

} // namespace guesswork

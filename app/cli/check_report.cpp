#include "cli/check_report.h"

#include "cli/report_parts.h"
#include "cli/text_table.h"
#include "games/catalogue.h"
#include "io/judgement_json.h"
#include "io/settings.h"
#include "programs/exhibit.h"
#include "programs/judge.h"
#include "programs/verdict_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Programs)
};

struct Marks {
    Assignment assignment;
    bool confined = false;
    std::vector<Program> programs;
    std::vector<Judgement> judgements;
};

Assignment assignmentOf(const CommandInput& input) {
    const Call& call = input.call;
    Assignment assignment{.seed = input.scene.seed,
                          .call = call.text("call").trimmed(),
                          .found = call.text("found"),
                          .guess = call.text("guess"),
                          .words = answerWordsOf(call.text("words")),
                          .inputs = call.texts("input"),
                          .command = call.text("command").trimmed(),
                          .build = call.text("build").trimmed()};
    if (!checksSearches(call)) {
        assignment.game = input.scene.setup;
        return assignment;
    }
    for (const OptionRow& option : optionRows()) {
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

} // namespace

bool checksSearches(const Call& call) {
    return (call.command().bit == CheckBit || call.has("program")) &&
           (!call.has("game") || gameNamed(call.text("game")) == &searchedGame());
}

QStringList programOptions() {
    return {"call", "found", "guess", "words", "input", "command", "build"};
}

void watchAsCalled(const CommandInput& input, Scene& scene) {
    const Call& call = input.call;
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
    const std::optional<Value> secret = scene.secret;
    watchFailure(scene, exhibitOf(program, assignment.game ? makeGame(*assignment.game) : nullptr,
                                  judgement));
    if (secret)
        watchCase(scene, {0, *secret});
    if (!scene.watch.result())
        return;
    for (Trace& trace : judge.trace(program, judgement, {scene.watch.tried}, input.task)) {
        trace.result = *scene.watch.result();
        scene.watch.trace = std::make_shared<Trace>(std::move(trace));
    }
}

QByteArray checkReport(const CommandInput& input) {
    const Call& call = input.call;
    if (call.files().isEmpty())
        throw Failure(
            Failure::Kind::BadCall,
            Text::tr("Name the programs or their folder, as in “guesswork check class”."));
    Marks marks{assignmentOf(input)};
    marks.programs = findPrograms(
        call.files(), marks.assignment.command.isEmpty() ? Languages::Python : Languages::Any);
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

} // namespace guesswork

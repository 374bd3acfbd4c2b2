#include "programs/check/check_report.h"

#include "base/format.h"
#include "base/text.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "games/catalogue.h"
#include "programs/judging/judgement_json.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/run_text.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// The option that would settle a doubt, or empty.
QString optionText(const Judgement& judgement) {
    if (judgement.onlyAtEnds)
        return Text::tr("If it was written for another range, set --min and --max.");
    switch (judgement.finding) {
    case Finding::TextResult:
        return Text::tr("Say with --found what text means present.");
    case Finding::OtherResult:
        return Text::tr("Pick the index out with --call, as in “find(items, target)[0]”.");
    case Finding::NoList:
    case Finding::AsksForInput:
    case Finding::FunctionsDiffer:
        return Text::tr("Say how to call it with --call, as in “find(items, target)”.");
    case Finding::NothingToCall:
        return Text::tr("Check --game and --call.");
    case Finding::NoGuess:
    case Finding::IgnoresAnswers:
    case Finding::Reversed:
        if (judgement.game &&
            !openingScene(*judgement.game).play.game->notation.typedNumbers(*judgement.game))
            return Text::tr(
                "See how it wants its answers typed, answer opening questions with --input, or mark its guess with --guess.");
        return Text::tr(
            "Give its answers with --words, answer opening questions with --input, or mark its guess with --guess.");
    case Finding::PlaysAlone:
        return Text::tr(
            "Give it the secret with --input {secret}, and mark its guesses with --guess.");
    case Finding::TooManySecrets:
        return Text::tr("Choose a part with --min and --max.");
    default:
        return {};
    }
}

QString messageOf(const Judgement& judgement) {
    const QString option = optionText(judgement);
    return option.isEmpty() ? judgementText(judgement) : joined(judgementText(judgement), option);
}

/// In the order in which they were handed in, without the helper files.
std::vector<const MarkedProgram*> markedPrograms(const CheckReport& report) {
    QHash<QString, const MarkedProgram*> named;
    for (const StudentMark& mark : report.marks) {
        for (const MarkedProgram& program : mark.programs)
            named[program.file.name] = &program;
    }
    std::vector<const MarkedProgram*> programs;
    for (const Program& program : report.handIns.programs) {
        if (const MarkedProgram* marked = named.take(program.name))
            programs.push_back(marked);
    }
    return programs;
}

std::vector<SkippedFile> allSkipped(const CheckReport& report) {
    std::vector<SkippedFile> skipped = report.handIns.skipped;
    for (const StudentMark& mark : report.marks)
        std::ranges::copy_if(mark.skipped, std::back_inserter(skipped), [](const SkippedFile& one) {
            return one.reason == SkipReason::Helper;
        });
    return skipped;
}

QByteArray failureJson(const Judgement& judgement) {
    const CaseResult* failure = judgement.failure();
    if (!failure || judgement.verdict() == Verdict::Unclear)
        return "null";
    const Case& tried = failure->tried;
    const auto& game = judgement.game;
    return OrderedJson()
        .add("length", game ? QJsonValue() : tried.length)
        .add("target", game ? QJsonValue() : qint64{tried.target})
        .add("secret",
             game ? valueJson(openingScene(*game), Use::Secret, tried.target) : QJsonValue())
        .onOneLine();
}

QByteArray programJson(const MarkedProgram& program, const Assignment& assignment) {
    const Judgement& judgement = program.judgement;
    QJsonValue game;
    std::optional<Range> range;
    if (judgement.game) {
        const GameUi& played = *openingScene(*judgement.game).play.game;
        game = played.name;
        range = played.notation.typedNumbers(*judgement.game);
    } else if (judgement.doesTask() || assignment.searchesOnly) {
        game = searchedGame().name;
    }
    QJsonArray dialogue;
    for (const Utterance& part : judgement.firstExchange)
        dialogue << QJsonObject{{part.typed ? "typed" : "printed", part.text}};
    const bool showsDialogue = !dialogue.isEmpty() && judgement.verdict() != Verdict::Correct;
    return OrderedJson()
        .add("file", program.file.name)
        .add("game", game)
        .add("min", range ? qint64{range->low} : QJsonValue())
        .add("max", range ? qint64{range->high} : QJsonValue())
        .add("verdict", nameOf(verdictNames, judgement.verdict()))
        .add("mean", numberOrNull(judgement.mean))
        .add("worst", numberOrNull(judgement.worst))
        .add("passed", qint64{judgement.passed()})
        .add("tried", qint64{judgement.tried()})
        .add("line", judgement.line ? judgement.line : QJsonValue())
        .put("failure", failureJson(judgement))
        .add("call", judgement.call.isEmpty() ? QJsonValue() : judgement.call)
        .add("words",
             judgement.words.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(judgement.words))
        .add("reason", findingName(judgement.finding))
        .add("message", messageOf(judgement))
        .add("dialogue", showsDialogue ? dialogue : QJsonValue())
        .onOneLine();
}

/// A file's name or a program's words must not steer the terminal.
QString printable(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    return text.replace(control, "?");
}

QString programText(const MarkedProgram& program) {
    constexpr std::size_t mostLines = 24;
    const Judgement& judgement = program.judgement;
    QStringList lines{messageOf(judgement), howItWasRun(judgement)};
    if (judgement.verdict() != Verdict::Correct) {
        const std::vector<Utterance> dialogue = dialogueLines(judgement);
        for (const Utterance& line :
             std::span(dialogue).first(std::min(mostLines, dialogue.size())))
            lines << (line.typed ? "  > " : "  | ") + line.text;
        if (dialogue.size() > mostLines)
            lines << "  …";
    }
    QString text =
        u'\n' + printable(program.file.name) + "  " + verdictTitle(judgement.verdict()) + u'\n';
    for (const QString& line : lines)
        text += line.isEmpty() ? QString() : "  " + printable(line) + u'\n';
    return text;
}

} // namespace

QByteArray checkJson(const CheckReport& report, const Scene& scene) {
    const Assignment& assignment = report.assignment;
    QByteArrayList programs, students, skipped;
    bool anyPlays = false;
    for (const MarkedProgram* program : markedPrograms(report)) {
        programs << programJson(*program, assignment);
        anyPlays = anyPlays || program->judgement.game;
    }
    for (const StudentMark& mark : report.marks) {
        const auto student = std::ranges::find(report.handIns.students, mark.name, &Student::name);
        students << OrderedJson()
                        .add("name", mark.name)
                        .add("verdict", markName(mark.verdict()))
                        .add("files", QJsonArray::fromStringList(student->files))
                        .onOneLine();
    }
    for (const SkippedFile& file : allSkipped(report))
        skipped << OrderedJson()
                       .add("file", file.file)
                       .add("reason", nameOf(skipReasonNames, file.reason))
                       .onOneLine();
    OrderedJson json =
        assignment.game ? headingJson(scene)
                        : OrderedJson().add("game", anyPlays ? QJsonValue() : searchedGame().name);
    return reportJson(json.add("seed", QString::number(assignment.seed))
                          .add("confined", report.confined)
                          .put("programs", listJson(programs))
                          .put("students", listJson(students))
                          .put("skipped", listJson(skipped)));
}

QString checkText(const CheckReport& report) {
    const Assignment& assignment = report.assignment;
    QString text = assignment.game ? headingText(openingScene(*assignment.game), {}) : QString();
    text += seedText(assignment.seed);
    for (const MarkedProgram* program : markedPrograms(report))
        text += programText(*program);
    const std::vector<SkippedFile> skipped = allSkipped(report);
    if (!skipped.empty())
        text += u'\n';
    for (const SkippedFile& file : skipped)
        text += Text::tr("%1: %2").arg(printable(file.file), skipText(file.reason)) + u'\n';
    if (report.marks.size() < 2)
        return text;

    QList<QStringList> students, totals;
    std::map<std::optional<Verdict>, int> counts;
    for (const StudentMark& mark : report.marks) {
        students << QStringList{printable(mark.name), markTitle(mark.verdict())};
        ++counts[mark.verdict()];
    }
    for (const auto& [verdict, count] : counts)
        totals << QStringList{markTitle(verdict), QString::number(count)};
    return text + u'\n' + tableText(students, "ll") + u'\n' + tableText(totals, "lr");
}

} // namespace guesswork

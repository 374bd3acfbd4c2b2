#include "programs/judging/verdict_text.h"

#include "base/format.h"
#include "base/text.h"
#include "games/catalogue.h"
#include "model/data_export.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

/// A program's words must not steer a terminal or start a line of the report.
QString quotable(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    return text.replace(control, " ").simplified();
}

QString findingText(Finding finding, const QString& rawDetail) {
    const QString detail = quotable(rawDetail);
    switch (finding) {
    case Finding::Right:
    case Finding::TooMany:
    case Finding::Random:
        break;
    case Finding::WrongResult:
        return Text::tr("It gives %1.").arg(detail);
    case Finding::GaveUp:
        return Text::tr("It stops without finding the secret.");
    case Finding::BadGuess:
        return Text::tr("It guesses %1, which is no whole number of this game.").arg(detail);
    case Finding::Steps:
        return Text::tr("It never ends.");
    case Finding::Guesses:
        return Text::tr("It keeps guessing and never finds the secret.");
    case Finding::Recursion:
        return Text::tr("It calls itself without end.");
    case Finding::Time:
        return Text::tr("It runs past the time limit.");
    case Finding::Output:
        return Text::tr("It prints without end.");
    case Finding::Error:
        return Text::tr("It raises %1.").arg(detail);
    case Finding::Abnormal:
        return Text::tr("It ends abnormally (%1).").arg(detail);
    case Finding::Memory:
        return Text::tr("It passes the memory limit.");
    case Finding::Processes:
        return Text::tr("It starts too many processes.");
    case Finding::Syntax:
        return Text::tr("Python cannot read it: %1.").arg(detail);
    case Finding::Build:
        return Text::tr("The build fails: %1.").arg(detail);
    case Finding::NothingToCall:
        return detail.isEmpty()
                   ? Text::tr("There is nothing to call or run. Check --game.")
                   : Text::tr("There is nothing to call (%1). Check --call.").arg(detail);
    case Finding::TooLong:
        return Text::tr("Its code is longer than %1 bytes.").arg(countText(mostCodeBytes));
    case Finding::TextResult:
        return Text::tr("Its result is text, such as %1. Say with --found what text means present.")
            .arg(detail);
    case Finding::OnlyPrinted:
        return Text::
            tr("It only prints its result, such as “%1”. Say with --found what text means present.")
                .arg(detail);
    case Finding::OtherResult:
        return Text::
            tr("Its result, such as %1, is not an index. Pick the index out with --call, as in “find(items, target)[0]”.")
                .arg(detail);
    case Finding::NoList:
        return Text::
            tr("Its function %1 takes no list and target. Hand them over with --call, as in “numbers = items; %1(target)”, or choose another --game.")
                .arg(detail);
    case Finding::FunctionsDiffer:
        return Text::tr("Its functions get different verdicts. Choose one with --call: %1.")
            .arg(quotable(listText(rawDetail.split(u'\n'))));
    case Finding::MissingModule:
        return Text::
            tr("It needs the module %1. Install that, or name a Python that has it in the settings.")
                .arg(detail);
    case Finding::NoGuess:
        return Text::
            tr("It waits for input with no guess to answer, after “%1”. Answer opening questions with --input, mark its guess with --guess, or give its answers with --words.")
                .arg(detail);
    case Finding::IgnoresAnswers:
        return Text::tr(
            "No answer changes its guesses. Give the answers that it expects with --words, answer opening questions with --input, or mark its guess with --guess.");
    case Finding::MissingTool:
        return detail;
    case Finding::PlaysAlone:
        return Text::tr("It answers its own guesses. Mark them with --guess, as in “Is it {}”.");
    }
    return Text::tr("It is right.");
}

QString withLine(const QString& sentence, Finding finding, int line) {
    // Where an endless run happened to be is no clue to its fault.
    const QString where = verdictOf(finding) == Verdict::Endless
                              ? Text::tr("It was stopped at line %1.")
                              : Text::tr("See line %1.");
    return line == 0 ? sentence : joined(sentence, where.arg(line));
}

QString listShown(int length) {
    QStringList items;
    for (int index = 0; index < length; ++index) {
        if (length <= 5 || index < 2 || index == length - 1)
            items << QString::number(10 * (index + 1));
        else if (index == 2)
            items << "…";
    }
    return u'[' + items.join(", ") + u']';
}

QString rightText(const Judgement& judgement) {
    if (!judgement.mean || !judgement.worst)
        return Text::tr("Right every time. Its looks at the list could not be counted.");
    QString figures = Text::tr("Right every time, with a mean of %1 and a worst of %2.")
                          .arg(decimalText(*judgement.mean), countText(*judgement.worst));
    if (judgement.finding == Finding::Random)
        return joined(figures, Text::tr("It guesses at random."));
    if (judgement.finding == Finding::TooMany)
        return joined(figures,
                      Text::tr("A worst of %1 is possible.").arg(countText(judgement.bestWorst)));
    return figures;
}

} // namespace

QString verdictTitle(Verdict verdict) {
    switch (verdict) {
    case Verdict::Correct:
        return Text::tr("Correct");
    case Verdict::Slow:
        return Text::tr("Slow");
    case Verdict::Wrong:
        return Text::tr("Wrong");
    case Verdict::Endless:
        return Text::tr("Endless");
    case Verdict::Crash:
        return Text::tr("Crashes");
    case Verdict::Unreadable:
        return Text::tr("Unreadable");
    case Verdict::Unclear:
        break;
    }
    return Text::tr("Unclear");
}

QString outcomeText(const CaseResult& result) {
    const Case tried = result.tried;
    QString outcome = findingText(result.finding, result.detail);
    if (result.finding == Finding::WrongResult) {
        const auto index = tried.index();
        outcome = (index ? Text::tr("Expected index %1, got %2.").arg(*index)
                         : Text::tr("Expected “not found” (−1, None or False), got %1."))
                      .arg(quotable(result.detail));
    }
    return withLine(outcome, result.finding, result.line);
}

QString caseText(const CaseResult& result, const Assignment& assignment) {
    const Case tried = result.tried;
    const QString setting =
        assignment.game
            ? Text::tr("The secret is %1.")
                  .arg(secretText(openingScene(*assignment.game), tried.target))
            : Text::tr("Looking for %1 in %2.").arg(tried.target).arg(listShown(tried.length));
    return joined(setting, outcomeText(result));
}

QString judgementText(const Judgement& judgement, const Assignment& assignment) {
    const Verdict verdict = judgement.verdict();
    if (verdict == Verdict::Correct || verdict == Verdict::Slow)
        return rightText(judgement);
    const CaseResult* failure = judgement.failure();
    QString text = failure && verdict != Verdict::Unclear
                       ? caseText(*failure, assignment)
                       : withLine(findingText(judgement.finding, judgement.detail),
                                  judgement.finding, judgement.line);
    if (judgement.onlyAtEnds)
        text = joined(
            text,
            Text::tr(
                "It fails only at an end of the range. If it was written for another range, set --min and --max."));
    if (judgement.python2)
        text = joined(text, Text::tr("It looks like Python 2, and is run as Python 3."));
    return text;
}

QByteArray marksCsv(const std::vector<Program>& programs, const std::vector<Judgement>& judgements,
                    const Assignment& assignment) {
    QByteArray csv = "file,verdict,mean,worst,line,call,message\n";
    for (std::size_t index = 0; index < programs.size(); ++index) {
        const Judgement& judgement = judgements[index];
        csv += QByteArrayList{csvCell(programs[index].name),
                              nameOf(verdictNames, judgement.verdict()).toUtf8(),
                              judgement.mean ? QByteArray::number(*judgement.mean) : "",
                              judgement.worst ? QByteArray::number(qint64{*judgement.worst}) : "",
                              judgement.line ? QByteArray::number(judgement.line) : "",
                              csvCell(judgement.call),
                              csvCell(judgementText(judgement, assignment))}
                   .join(',') +
               '\n';
    }
    return csv;
}

} // namespace guesswork

#include "programs/judging/verdict_text.h"

#include "base/format.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "games/catalogue.h"
#include "programs/runs/program_run.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

/// A program's words must not steer a terminal or start a line of the report.
QString quotable(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    return text.replace(control, " ").simplified();
}

QString findingText(Finding finding, const QString& rawDetail) {
    QString detail = quotable(rawDetail);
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
    case Finding::Heedless:
        return Text::tr("It guesses at random, whatever it is told.");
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
        return Text::tr("It has a syntax error: %1.").arg(detail);
    case Finding::Build:
        return Text::tr("The build fails: %1.").arg(detail);
    case Finding::NothingToCall:
        return detail.isEmpty() ? Text::tr("No search and no guessing was found in it.")
                                : Text::tr("There is nothing to call (%1).").arg(detail);
    case Finding::TooLong:
        return Text::tr("Its code is longer than %1 bytes.").arg(countText(mostCodeBytes));
    case Finding::TextResult:
    case Finding::OnlyPrinted:
        return Text::tr("It gives its result in words that are not understood, such as %1.")
            .arg(detail);
    case Finding::OtherResult:
        return Text::tr("Its result, such as %1, is neither an index nor “not found”.").arg(detail);
    case Finding::NoList:
        return Text::tr("No way was found to hand its function %1 a list and a target.")
            .arg(detail);
    case Finding::OtherItems:
        return Text::tr("It seems to search other things than numbers (%1).").arg(detail);
    case Finding::AsksForInput:
        return Text::tr("Its search asks for input that is not understood.");
    case Finding::Uncounted:
        return Text::tr("Right every time, but its looks at the list could not be counted.");
    case Finding::FunctionsDiffer:
        return Text::tr("It has several searches, whose verdicts differ: %1.")
            .arg(quotable(listText(rawDetail.split(u'\n'))));
    case Finding::MissingModule:
        return Text::tr("It needs %1, which is not installed or cannot be used here.").arg(detail);
    case Finding::MissingTool:
        return detail;
    case Finding::NoGuess:
        return Text::tr("It waits for input with no guess to answer, after “%1”.").arg(detail);
    case Finding::IgnoresAnswers:
        return Text::tr("No answers were found that its guesses follow.");
    case Finding::Reversed:
        return Text::tr(
            "It finds every secret, but only if its words for higher and lower are swapped.");
    case Finding::TooManySecrets:
        return Text::tr("Its range, %1, has more than %2 secrets to try.")
            .arg(detail, countText(mostSecretsTried));
    case Finding::PlaysAlone:
        return Text::tr("It answers its own guesses.");
    }
    return Text::tr("It is right.");
}

QString withLine(const QString& sentence, Finding finding, int line) {
    // Where its time ran out is not always the fault.
    const QString where =
        isCostly(finding) ? Text::tr("It was stopped at line %1.") : Text::tr("See line %1.");
    return line == 0 ? sentence : joined(sentence, where.arg(line));
}

QString listShown(const Case& tried) {
    QStringList items;
    for (int index = 0; index < tried.length; ++index) {
        if (!tried.items.empty())
            items << QString::number(tried.items[static_cast<std::size_t>(index)]);
        else if (tried.length <= 5 || index < 2 || index == tried.length - 1)
            items << QString::number(itemAt(index));
        else if (index == 2)
            items << "…";
    }
    return u'[' + items.join(", ") + u']';
}

QString caseText(const CaseResult& result, const std::optional<Setup>& game) {
    const Case& tried = result.tried;
    return game ? Text::tr("The secret is %1.").arg(secretText(openingScene(*game), tried.target))
                : Text::tr("Looking for %1 in %2.").arg(tried.target).arg(listShown(tried));
}

QString rightText(const Judgement& judgement) {
    if (!judgement.mean || !judgement.worst)
        return findingText(judgement.game ? Finding::Right : Finding::Uncounted, {});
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
    QString outcome = findingText(result.finding, result.detail);
    if (result.finding == Finding::WrongResult) {
        const auto index = result.tried.index();
        outcome = (index ? Text::tr("Expected index %1, got %2.").arg(*index)
                         : Text::tr("Expected “not found” (−1, None or False), got %1."))
                      .arg(quotable(result.detail));
    }
    return withLine(outcome, result.finding, result.line);
}

QString judgementText(const Judgement& judgement) {
    if (judgement.isRight())
        return rightText(judgement);
    const CaseResult* failure = judgement.failure();
    QString text = failure && judgement.verdict() != Verdict::Unclear
                       ? joined(caseText(*failure, judgement.game), outcomeText(*failure))
                       : withLine(findingText(judgement.finding, judgement.detail),
                                  judgement.finding, judgement.line);
    if (!judgement.unmoved.isEmpty())
        text = joined(text, Text::tr("There, %1 does not move.").arg(quotable(judgement.unmoved)));
    if (judgement.onlyAtEnds && judgement.game)
        text = joined(text, Text::tr("It fails only at an end of the range %1.")
                                .arg(rangeText(judgement.game->range)));
    if (judgement.python2)
        text = joined(text, Text::tr("It looks like Python 2, and is run as Python 3."));
    return text;
}

} // namespace guesswork

#include "programs/feedback/feedback_page.h"

#include "base/format.h"
#include "base/text.h"
#include "programs/feedback/case_picture.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/anonymous_program.h"
#include "programs/runs/run_text.h"
#include "widgets/picture_file.h"
#include "widgets/theme.h"

#include <QTextDocument>

#include <algorithm>

namespace guesswork {
namespace {

constexpr qsizetype mostLinesPrinted = 300;
constexpr qsizetype mostDialogueLines = 24;

QString styleSheetOf(const FeedbackStyle& style) {
    QString sheet = QStringLiteral(R"(
body { font-family: '@text', sans-serif; font-size: 14px; color: @ink; background-color: @card;
       max-width: 720px; }
td { font-size: 14px; }
p { margin-top: 6px; margin-bottom: 6px; }
table { margin-top: 4px; }
.name { font-size: 24px; font-weight: 600; }
.heading { font-size: 16px; font-weight: 600; margin-top: 18px; margin-bottom: 8px; }
.right, .faulty, .neither { font-size: 16px; font-weight: 600; padding: 6px 14px; }
.right { color: @blue; background-color: @paleBlue; }
.faulty { color: @red; background-color: @paleRed; }
.neither { color: @muted; background-color: @paleGrey; }
.comment { background-color: @window; white-space: pre-wrap; padding: 10px; }
.note, .step { color: @muted; }
.typed { color: @blue; font-weight: 600; }
.now { color: @onStrong; background-color: @orange; font-weight: 600; }
.possible { background-color: @paleBlue; }
.out { color: @muted; background-color: @paleGrey; }
.index { color: @muted; font-size: 11px; }
.pointer { color: @orange; font-size: 11px; font-weight: 600; }
.line, .code, .fault { font-family: '@code', monospace; font-size: 12px; white-space: pre-wrap; }
.line { color: @muted; padding-right: 10px; }
.fault { background-color: @paleOrange; font-weight: 600; }
)");
    const Colors colors = colorsOf(Theme::Light);
    const std::pair<const char*, QColor> named[] = {
        {"@ink", colors.ink},           {"@card", colors.card},
        {"@window", colors.window},     {"@muted", colors.muted},
        {"@onStrong", colors.onStrong}, {"@blue", colors.blue},
        {"@paleBlue", colors.paleBlue}, {"@red", colors.red},
        {"@paleRed", colors.paleRed},   {"@paleGrey", colors.paleGrey},
        {"@orange", colors.orange},     {"@paleOrange", colors.paleOrange}};
    for (const auto& [name, color] : named)
        sheet.replace(QLatin1String(name), color.name());
    return sheet.replace("@text", style.textFonts.join(u"', '"))
        .replace("@code", style.codeFonts.join(u"', '"));
}

QString paragraphHtml(const QString& text, const char* kind = "") {
    return text.isEmpty()
               ? QString()
               : QStringLiteral(R"(<p class="%1">%2</p>)").arg(QLatin1String(kind), htmlOf(text));
}

QString nameAndVerdictHtml(const StudentMark& mark) {
    const Verdict verdict = mark.verdict().value_or(Verdict::Unclear);
    const char* kind = verdict == Verdict::Correct                               ? "right"
                       : verdict == Verdict::Slow || verdict == Verdict::Unclear ? "neither"
                                                                                 : "faulty";
    return QStringLiteral(
               R"(<table width="100%" cellspacing="0"><tr><td class="name">%1</td>)"
               R"(<td class="%2" width="120" align="center" valign="middle">%3</td></tr></table>)")
        .arg(htmlOf(mark.name), QLatin1String(kind), htmlOf(markTitle(mark.verdict())));
}

QString commentHtml(const StudentMark& mark) {
    QStringList lines = mark.note.comment.trimmed().split(u'\n');
    std::ranges::transform(lines, lines.begin(), htmlOf);
    if (lines.front().isEmpty())
        return {};
    return paragraphHtml(Text::tr("Your teacher's comment"), "heading") +
           QStringLiteral(
               R"(<table width="100%" cellspacing="0"><tr><td class="comment">%1</td></tr></table>)")
               .arg(lines.join(u"<br>"));
}

QString resultHtml(const Judgement& judgement) {
    const QString passed = judgement.tried() == 0 ? QString()
                                                  : Text::tr("Cases passed: %1 of %2.")
                                                        .arg(countText(judgement.passed()),
                                                             countText(judgement.tried()));
    return paragraphHtml(judgementText(judgement)) +
           paragraphHtml(joined(passed, howItWasRun(judgement)), "note");
}

QString evidenceHtml(const MarkedProgram& program) {
    const Judgement& judgement = program.judgement;
    if (const CaseResult* failure = judgement.failure();
        failure && judgement.verdict() != Verdict::Unclear) {
        ProgramRun run;
        run.program = judgedProgramOf(program.file, judgement, NameMask());
        run.tried = failure->tried;
        if (program.failureTrace)
            run.takeTrace(*program.failureTrace);
        return paragraphHtml(Text::tr("The smallest case that fails"), "heading") +
               casePictureHtml(run);
    }
    QStringList lines;
    for (const Utterance& line : dialogueLines(judgement))
        lines << (line.typed ? QStringLiteral(R"(<span class="typed">← %1</span>)")
                             : QStringLiteral("%1"))
                     .arg(htmlOf(line.text));
    if (lines.isEmpty() || judgement.verdict() == Verdict::Correct)
        return {};
    return paragraphHtml(Text::tr("The dialogue that was tried"), "heading") +
           QStringLiteral("<p>%1</p>").arg(lines.mid(0, mostDialogueLines).join(u"<br>"));
}

QString codeHtml(const MarkedProgram& program) {
    const QStringList lines = codeTextOf(program.file).split(u'\n');
    const qsizetype fault = program.judgement.line;
    const qsizetype first = std::clamp<qsizetype>(
        fault - mostLinesPrinted / 2, 0, std::max<qsizetype>(0, lines.size() - mostLinesPrinted));
    const qsizetype end = std::min(lines.size(), first + mostLinesPrinted);
    QString rows;
    for (qsizetype index = first; index < end; ++index)
        rows +=
            QStringLiteral(
                R"(<tr><td class="line" width="40" align="right">%1</td><td class="%2">%3</td></tr>)")
                .arg(QString::number(index + 1),
                     QLatin1String(index + 1 == fault ? "fault" : "code"),
                     htmlOf(lines[index].left(400).replace(u'\t', QStringLiteral("    "))));
    const QString cut =
        end - first == lines.size()
            ? QString()
            : Text::tr("Lines %1 to %2 of %3.").arg(first + 1).arg(end).arg(lines.size());
    return paragraphHtml(Text::tr("The code"), "heading") + paragraphHtml(cut, "note") +
           QStringLiteral(R"(<table width="100%" cellspacing="0" cellpadding="1">%1</table>)")
               .arg(rows);
}

} // namespace

QString feedbackHtml(const StudentMark& mark, const FeedbackStyle& style) {
    QString body = nameAndVerdictHtml(mark);
    if (mark.verdict() != mark.judgedVerdict())
        body += paragraphHtml(Text::tr("Your teacher set this verdict. The automatic one was “%1”.")
                                  .arg(markTitle(mark.judgedVerdict())),
                              "note");
    if (mark.programs.size() == 1)
        body += resultHtml(mark.programs.front().judgement);
    else if (mark.programs.empty())
        body += paragraphHtml(mark.reason());
    body += commentHtml(mark);
    for (const MarkedProgram& program : mark.programs) {
        if (mark.programs.size() > 1)
            body += paragraphHtml(Text::tr("%1: %2").arg(fileNameOf(program.file.name),
                                                         verdictTitle(program.judgement.verdict())),
                                  "heading") +
                    resultHtml(program.judgement);
        body += evidenceHtml(program) + codeHtml(program);
    }
    if (!mark.skipped.empty())
        body += paragraphHtml(Text::tr("Skipped files"), "heading");
    for (const QString& line : skippedLines(mark.skipped))
        body += paragraphHtml(line, "note");
    return QStringLiteral("<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">"
                          R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
                          "<title>%2</title><style>%3</style></head><body>%4</body></html>\n")
        .arg(QString(style.language).replace(u'_', u'-'), htmlOf(mark.name), styleSheetOf(style),
             body);
}

QByteArray feedbackPdf(const QStringList& pages, const QString& title) {
    constexpr QSize sheet(794, 1123);
    constexpr QRectF text(56, 56, sheet.width() - 112, sheet.height() - 112);
    PdfBook book(sheet, QPageSize(QPageSize::A4));
    book.setTitle(title);
    for (const QString& html : pages) {
        QTextDocument document;
        document.setUseDesignMetrics(true);
        document.setDocumentMargin(0);
        document.setHtml(html);
        document.setPageSize(text.size());
        for (int page = 0; page < document.pageCount(); ++page) {
            const QRectF part({0, page * text.height()}, text.size());
            QPainter& painter = book.startPage();
            painter.translate(text.topLeft() - part.topLeft());
            document.drawContents(&painter, part);
        }
    }
    return book.finish();
}

} // namespace guesswork

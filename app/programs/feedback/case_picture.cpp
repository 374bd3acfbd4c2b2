#include "programs/feedback/case_picture.h"

#include "base/format.h"
#include "base/text.h"
#include "programs/runs/look_rows.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

constexpr std::size_t mostLooksDrawn = 12;

QString listPicture(const Case& tried, const LookRow& row,
                    const std::map<Value, QStringList>& pointers) {
    const int width = std::min(88, 560 / (tried.length + 1));
    QString cells;
    QString labels;
    for (Value index = pointers.contains(-1) ? -1 : 0;
         index < tried.length + (pointers.contains(tried.length) ? 1 : 0); ++index) {
        const bool inside = index >= 0 && index < tried.length;
        const char* kind = !inside                    ? "outside"
                           : index == row.look        ? "now"
                           : row.left.contains(index) ? "possible"
                                                      : "out";
        const bool written = inside && (tried.length <= 16 || index == row.look);
        cells += QStringLiteral(R"(<td class="%1" width="%2" align="center">%3</td>)")
                     .arg(QLatin1String(kind), QString::number(width),
                          written ? numberText(itemOf(tried, index)) : QStringLiteral("&nbsp;"));
        const auto names = pointers.find(index);
        labels += names == pointers.end()
                      ? QStringLiteral(R"(<td class="index" align="center">%1</td>)").arg(index)
                      : QStringLiteral(R"(<td class="pointer" align="center">%1</td>)")
                            .arg(htmlOf(excerpt(names->second.join(u", "))));
    }
    return QStringLiteral(
               R"(<table cellspacing="2" cellpadding="3"><tr>%1</tr><tr>%2</tr></table>)")
        .arg(cells, labels);
}

/// The whole range as a bar, with what is still possible and the guess marked on it.
QString rangePicture(Range whole, const LookRow& row) {
    constexpr int length = 280;
    const auto xOf = [&](Value number) {
        const double share =
            static_cast<double>(number - whole.low) / static_cast<double>(whole.size());
        return qRound(length * std::clamp(share, 0.0, 1.0));
    };
    const int guess = std::min(xOf(row.look.value_or(0)), length - 3);
    std::vector edges{0, xOf(row.left.low), xOf(row.left.high + 1), guess, guess + 3, length};
    std::ranges::sort(edges);
    QString parts;
    for (std::size_t index = 1; index < edges.size(); ++index) {
        const int from = edges[index - 1];
        const char* kind = from >= guess && from < guess + 3                            ? "now"
                           : from >= xOf(row.left.low) && from < xOf(row.left.high + 1) ? "possible"
                                                                                        : "out";
        if (edges[index] > from)
            parts +=
                QStringLiteral(R"(<td class="%1" width="%2" style="font-size: 9px">&#8203;</td>)")
                    .arg(QLatin1String(kind))
                    .arg(edges[index] - from);
    }
    return QStringLiteral(R"(<table cellspacing="0" cellpadding="0"><tr>%1</tr></table>)")
        .arg(parts);
}

QString guessCells(const ProgramRun& run, const LookRow& row) {
    return QStringLiteral(R"(<td>%1</td><td class="typed">%2</td><td valign="middle">%3</td>)")
        .arg(htmlOf(row.said), htmlOf(row.reply),
             looksAlongALine(run) ? rangePicture(run.program->game->setup().range, row)
                                  : QString());
}

/// `number` counts the looks from 1.
QString lookCells(const ProgramRun& run, const LookRow& row, std::size_t number) {
    const Replay replay(run);
    std::map<Value, QStringList> pointers;
    QString sentences;
    for (Count beat = 1; beat < replay.lastBeat(); ++beat) {
        const Replay::Moment& moment = replay.at(beat);
        if (moment.looks != number)
            continue;
        sentences = joined(sentences, beatText(run, beat));
        if (moment.isLook && moment.step)
            pointers = pointersAt(*run.trace, *moment.step);
    }
    return QStringLiteral("<td>%1%2</td>")
        .arg(htmlOf(sentences), listPicture(run.tried, row, pointers));
}

} // namespace

QString htmlOf(const QString& text) {
    static const QRegularExpression emphasis("\x01([^\x01]*)\x01");
    static const QRegularExpression control(R"(\p{Cc})");
    return text.toHtmlEscaped().replace(emphasis, "<b>\\1</b>").replace(control, " ");
}

QString casePictureHtml(const ProgramRun& run) {
    const std::vector<LookRow> rows = lookRows(run, finalBeat);
    const bool stops = verdictOf(run.result()->finding) == Verdict::Wrong;
    QString steps;
    for (std::size_t number = 1; number <= rows.size(); ++number) {
        const LookRow& row = rows[number - 1];
        QString cells;
        if (number > mostLooksDrawn)
            cells = QStringLiteral("<td>…</td>");
        else if (row.look)
            cells = run.program->game ? guessCells(run, row) : lookCells(run, row, number);
        else if (!run.program->game && run.tried.length > 0)
            cells =
                QStringLiteral("<td>%1%2</td>")
                    .arg(stops ? htmlOf(Text::tr("It never looks at what is left.")) : QString(),
                         listPicture(run.tried, row, {}));
        if (!cells.isEmpty())
            steps +=
                QStringLiteral(R"(<tr><td class="step" width="22" valign="top">%1</td>%2</tr>)")
                    .arg(row.look ? QString::number(number) : QString(), cells);
        if (number > mostLooksDrawn)
            break;
    }
    if (!steps.isEmpty())
        steps = QStringLiteral(R"(<table cellspacing="0" cellpadding="3">%1</table>)").arg(steps);
    return QStringLiteral("<p>%1</p>%2<p>%3</p>")
        .arg(htmlOf(beatText(run, 0)), steps, htmlOf(beatText(run, finalBeat)));
}

} // namespace guesswork

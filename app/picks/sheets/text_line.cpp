#include "picks/sheets/text_line.h"

#include "base/failure.h"
#include "base/numeral.h"
#include "base/text.h"
#include "picks/sheets/sheet_cells.h"
#include "picks/sheets/sheet_labels.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// Empty unless the line holds numbers alone.
QStringList numbersOn(const QString& line) {
    static const QRegularExpression gap(QStringLiteral(R"(\s*;\s*|,\s+|\s+|,$)"));
    const QStringList items = plainForm(QString(line).replace(u'、', u' ').replace(u'，', u' '))
                                  .split(gap, Qt::SkipEmptyParts);
    return std::ranges::all_of(items, isNumber) ? items : QStringList();
}

/// Takes "2.5", "1/2", "1-100" and "7b" whole, so that no part of one passes for a pick.
QRegularExpressionMatch lastNumberIn(const QString& text) {
    static const QRegularExpression number(QStringLiteral(
        R"(((?<![\p{L}\d-])[-+])?((?<![\p{L}\d.])\.)?\d++([-.,/^e+*×]\d++)*+%?+[a-zA-Z]*+)"));
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        last = match;
    return last;
}

/// A few words that do not run on as a sentence does.
bool couldBeName(const QString& text) {
    static const QRegularExpression sentence(
        QStringLiteral(R"(["“”「?!]|\([^)]*$|\p{Han}{7}|(\S+ +){6}\S|\S +\S+ +\p{Ll}\p{L}*$)"));
    constexpr qsizetype longestName = 80;
    return text.size() <= longestName && hasLetter(text) && !text.contains(sentence);
}

/// Finds the number in a line's message, and from what surrounds it the line's form.
void readMessage(ChatLine& line) {
    using Frame = LineForm::Frame;
    static const QRegularExpression iPick(
        QStringLiteral(
            R"((\b(i('ll| will)? (pick|choose|say|guess|take|go with)|(i )?(picked|chose))"
            R"(|picks|my (number|pick|guess|choice)( is)?|mine is)|我?[选選猜][择擇]?(的是)?))"
            R"([ :"“]*$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression emoticon(QStringLiteral(R"([:;x]-?[DPp]\b)"));
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\x{FFFD}])"));
    static const QRegularExpression bullet(QStringLiteral(R"(^[-*•·>#=,.:"“'(\[\] ]*$)"));
    static const QRegularExpression mark(QStringLiteral(R"((?<![-=,>|\s])\s*[-=,>|][-=,>|\s]*$)"));
    static const QRegularExpression quoting(
        QStringLiteral(R"(\p{L}.*["“「]|^[\d\s,;]*\d[\s,;]+$)"));

    line.form.frame = line.hasColon ? Frame::Marked : Frame::Alone;
    line.row.cells = {line.message};
    // No line that is as long as this is a pick, and it would keep the patterns busy.
    constexpr qsizetype longestMessage = 1000;
    if (line.message.size() > longestMessage)
        return;
    const QRegularExpressionMatch number = lastNumberIn(line.message);
    line.hasNumber = isNumber(number.captured()) && !standsForNoNumber(line.message);
    if (!line.hasNumber)
        return;
    QString before = line.message.left(number.capturedStart());
    const QString after = line.message.mid(number.capturedEnd()).remove(emoticon).trimmed();
    line.row.cells = {number.captured()};
    line.row.label = (line.row.label + u' ' + before).trimmed();
    before.remove(iPick);
    line.isAside = line.isAside || before.contains(quoting);

    const bool comesFirst = before.contains(bullet);
    const bool comesLast = !after.contains(word);
    if (comesFirst && comesLast)
        return;
    if (!line.hasColon && comesFirst && couldBeName(after))
        line.form.frame = Frame::NameAfter;
    else if (!line.hasColon && comesLast && before.contains(word) &&
             couldBeName(QString(before).remove(mark).trimmed()))
        line.form.frame = before.contains(mark) ? Frame::Marked : Frame::Named;
    else
        line.form.wordy = true;
}

/// Takes lines one at a time, knowing what the text as a whole shows of their habits.
class LineReader {
public:
    explicit LineReader(const std::vector<SheetRow>& rows) {
        static const QRegularExpression noTime(QStringLiteral(R"(\d:(\d|[6-9]\d|\d{3})$)"));
        static const QRegularExpression plus(QStringLiteral(R"(\+(?!1$)\d+$)"));
        for (const SheetRow& row : rows) {
            const QString& text = row.cells.front();
            colonsTellTime_ = colonsTellTime_ && !(text.contains(u':') && text.contains(noTime));
            plusOneAgrees_ = plusOneAgrees_ && !(text.contains(u'+') && text.contains(plus));
            if (spacesGroupDigits_ && text.contains(u' ') && !hasLetter(text) && !isNumber(text))
                spacesGroupDigits_ = numbersOn(text).isEmpty();
        }
    }

    ChatLine read(SheetRow row) {
        const QString text = row.cells.front();
        ChatLine line{.row = std::move(row), .message = text, .hasNumber = true};
        if (const auto rest = afterListNumber(text)) {
            readWords(line, *rest);
            line.form.frame = LineForm::Frame::Listed;
        } else if (isNumber(text) && (spacesGroupDigits_ || !text.contains(u' '))) {
            line.row.cells = {text};
        } else if (const QStringList numbers = numbersOn(text); !numbers.isEmpty()) {
            line.row.cells = numbers;
        } else {
            readWords(line, text);
            line.isAside = line.isAside || isTitle(text) || (!line.hasColon && isDate(text));
        }
        line.isAside = line.isAside || (plusOneAgrees_ && line.message == u"+1");
        if (line.row.cells.size() == 1)
            line.row.line = text;
        return line;
    }

private:
    /// Empty if the line is no entry of a numbered list.
    std::optional<QString> afterListNumber(const QString& text) {
        static const QRegularExpression marker(
            QStringLiteral(R"(^[(（#]?(\d{1,7})([.．](?!\d)|[)）]|、(?!.*、))\s*)"));
        const auto listed = marker.match(text);
        if (!listed.hasMatch())
            return {};
        const QString rest = text.mid(listed.capturedLength());
        const Count place = listed.capturedView(1).toLongLong();
        // "7." and "7、42" are picks, unless the 7 goes on from the line above.
        const bool sure =
            !rest.isEmpty() && (listed.capturedView(2) != u"、" || place == 1 || hasLetter(rest));
        if (!sure && (place_ == 0 || place != place_ + 1))
            return {};
        place_ = place;
        return rest;
    }

    void readWords(ChatLine& line, QString text) const {
        static const QRegularExpression stamp(
            QStringLiteral(R"((?<!\d)(\d{1,4}([-/.])\d\d?\2\d{1,4}|(\d{4}年)?\d\d?月\d\d?日)"
                           R"(|\d\d?[-/]\d\d?(?=,? \d\d?:\d\d)|\d\d?:\d\d:\d\d(\.\d+)?)"
                           R"(|(?<clock>\d\d?:[0-5]\d))(?!\d)(\p{Zs}?[ap]\.?m\b)?)"),
            QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : stamp.globalMatch(QString(text))) {
            const bool isLast = match.capturedEnd() + 1 >= text.size();
            if (isLast && !colonsTellTime_ && !match.captured(u"clock").isEmpty())
                continue;
            std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), u' ');
            line.hasTime = true;
        }
        text = plainForm(text);
        static const QRegularExpression colon(QStringLiteral(R"(:(?!-?[()]|[DP]$))"));
        const qsizetype start = text.indexOf(colon) + 1;
        line.hasColon = start > 0;
        line.row.label = text.left(start);
        line.message = text.mid(start).trimmed();
        line.isAside = asksForPicks(line.message) || asksForPicks(line.row.label);
        readMessage(line);
    }

    bool colonsTellTime_ = true;    ///< false once a line ends as "Student 3:7" does
    bool spacesGroupDigits_ = true; ///< "1 000" is one number, unless other lines hold several
    bool plusOneAgrees_ = true;     ///< "+1" is a reaction, unless other numbers have a plus too
    Count place_ = 0;               ///< in a numbered list
};

} // namespace

std::vector<ChatLine> textLinesOf(std::vector<SheetRow> rows, const Task& task) {
    if (std::ranges::any_of(
            rows, [](const SheetRow& row) { return row.cells.front().size() > mostSheetRows; }))
        refuseData(Text::tr("The line is too long. Put each pick on a line of its own."));
    LineReader reader(rows);
    std::vector<ChatLine> lines;
    Count answers = 0;
    for (SheetRow& row : rows) {
        task.check();
        lines.push_back(reader.read(std::move(row)));
        checkSheetSize(answers += lines.back().row.cells.size(), 0);
    }
    return lines;
}

} // namespace guesswork

#include "picks/sheets/sheet_lines.h"

#include "base/failure.h"
#include "base/numeral.h"
#include "base/text.h"
#include "picks/sheets/sheet_cells.h"
#include "picks/sheets/sheet_labels.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace guesswork {
namespace {

/// From the strictest to the loosest.
enum class Shape { Numbers, Listed, Labelled, Words };

struct TextLine {
    Count number = 0;
    Shape shape = Shape::Numbers;
    QString label;
    QStringList answers;
    bool hasNumber = true;
    bool namesSpeaker = false; ///< a name and a time, which some chats put above each message
    bool isHeading = false;

    QString text() const { return (label + u' ' + answers.join(u' ')).trimmed(); }
};

QStringList itemsOf(const QString& line) {
    static const QRegularExpression gap(QStringLiteral(R"(\s*;\s*|,\s+|\s+|,$)"));
    return plainForm(QString(line).replace(u'、', u' ').replace(u'，', u' '))
        .split(gap, Qt::SkipEmptyParts);
}

/// Takes lines one at a time, knowing what the text as a whole shows of their habits.
class LineReader {
public:
    explicit LineReader(const std::vector<SheetRow>& lines) {
        static const QRegularExpression noTime(QStringLiteral(R"(\d:(\d|[6-9]\d|\d{3})$)"));
        for (const SheetRow& line : lines) {
            const QString& text = line.cells.front();
            colonsTellTime_ = colonsTellTime_ && !(text.contains(u':') && text.contains(noTime));
            if (spacesGroupDigits_ && text.contains(u' ') && !hasLetter(text) && !isNumber(text))
                spacesGroupDigits_ = !std::ranges::all_of(itemsOf(text), isNumber);
        }
    }

    TextLine read(const SheetRow& row) {
        const QString& text = row.cells.front();
        TextLine line{.number = row.number};
        static const QRegularExpression marker(
            QStringLiteral(R"(^[(（#]?(\d{1,7})([.．](?!\d)|[)）]|、(?!.*、)| (?=\p{L}))\s*)"));
        const auto listed = marker.match(text);
        const QString rest = text.mid(listed.capturedLength());
        const Count place = listed.capturedView(1).toLongLong();
        // "7." and "7 please" are picks, unless the 7 goes on from the line above.
        const bool surelyListed =
            !rest.isEmpty() && listed.capturedView(2) != u" " &&
            (listed.capturedView(2) != u"、" || place == 1 || hasLetter(rest));
        if (listed.hasMatch() && (surelyListed || (place_ > 0 && place == place_ + 1) ||
                                  (place == 1 && lastNumberIn(rest).hasMatch()))) {
            place_ = place;
            readWords(line, rest);
            line.shape = Shape::Listed;
        } else if (isNumber(text) && (spacesGroupDigits_ || !text.contains(u' '))) {
            line.answers = {text};
        } else if (const QStringList items = itemsOf(text);
                   !items.isEmpty() && std::ranges::all_of(items, isNumber)) {
            line.answers = items;
        } else {
            readWords(line, text);
        }
        return line;
    }

private:
    /// Takes "2.5", "1/2" and "1-100" whole, so that no part of one passes for a pick.
    static QRegularExpressionMatch lastNumberIn(const QString& text) {
        static const QRegularExpression number(
            QStringLiteral(R"(((?<![\p{L}\d-])[-+])?((?<![\p{L}\d.])\.)?\d++([-.,/^e+*×]\d++)*+%?+)"
                           R"((?<suffix>[a-zA-Z]*))"));
        QRegularExpressionMatch last;
        for (const QRegularExpressionMatch& match : number.globalMatch(text))
            last = match;
        return last;
    }

    void readWords(TextLine& line, QString text) const {
        static const QRegularExpression stamp(
            QStringLiteral(
                R"((?<!\d)(\d{1,4}([-/.])\d\d?\2\d{1,4}|\d{4}年\d\d?月\d\d?日|\d\d?:\d\d:\d\d)"
                R"(|(?<clock>\d\d?:[0-5]\d))(?!\d)(\s?[ap]m\b)?)"),
            QRegularExpression::CaseInsensitiveOption);
        bool stamped = false;
        bool endsInStamp = false;
        for (const QRegularExpressionMatch& match : stamp.globalMatch(QString(text))) {
            const bool isLast = match.capturedEnd() + 1 >= text.size();
            if (isLast && !colonsTellTime_ && !match.captured(u"clock").isEmpty())
                continue;
            std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), u' ');
            stamped = true;
            endsInStamp = isLast;
        }
        text = plainForm(text);
        static const QRegularExpression colon(QStringLiteral(R"(:(?!-?[()]|[DP]$))"));
        const qsizetype start = text.indexOf(colon) + 1;
        const QString said = text.mid(start).trimmed();
        const QRegularExpressionMatch number = lastNumberIn(said);
        line.shape = start > 0 ? Shape::Labelled : Shape::Words;
        line.hasNumber = number.hasMatch() && !standsForNoNumber(said);
        line.namesSpeaker = stamped && (start > 0 ? said.isEmpty() : endsInStamp);
        line.label = text.left(start);
        line.answers = {said};
        // Letters glued on, as in "7b", make it no number, and may be a name.
        if (line.hasNumber && number.capturedLength(u"suffix") == 0) {
            line.label = (line.label + u' ' + said.left(number.capturedStart())).trimmed();
            line.answers = {number.captured()};
        }
    }

    bool colonsTellTime_ = true;    ///< false once a line ends as "Student 3:7" does
    bool spacesGroupDigits_ = true; ///< "1 000" is one number, unless other lines hold several
    Count place_ = 0;               ///< in a numbered list
};

/// Marks the lines above the picks: those with no number, titles, and those unlike all below.
void markHeadings(std::vector<TextLine>& lines) {
    const auto firstWord = [](const TextLine& line) { return line.text().section(u' ', 0, 0); };
    const auto titled = [&](auto line) {
        return line->shape != Shape::Numbers && line->shape != Shape::Listed &&
               line + 1 != lines.end() && isTitle(line->text()) &&
               (line->shape == Shape::Words || !isTitle((line + 1)->text()) ||
                firstWord(*line) != firstWord(line[1]));
    };
    auto first = lines.begin();
    while (first != lines.end() && (!first->hasNumber || first->namesSpeaker || titled(first)))
        ++first;
    if (first == lines.end())
        return;
    const auto isPick = [](const TextLine& line) {
        return line.hasNumber && summaryNamed(line.label) == Summary::None;
    };
    const auto last = std::find_if(lines.rbegin(), lines.rend(), isPick);
    if (last != lines.rend() && last->shape <= Shape::Listed) {
        const auto body = std::find_if(first, lines.end(), [&](const TextLine& line) {
            return line.hasNumber && line.shape == last->shape;
        });
        const auto isLooser = [&](const TextLine& line) { return line.shape > last->shape; };
        if (body - first <= std::min<std::ptrdiff_t>(lines.end() - body, 5) &&
            std::all_of(first, body, isLooser) &&
            std::none_of(body, lines.end(),
                         [&](const TextLine& line) { return isLooser(line) && isPick(line); }))
            first = body;
    }
    for (auto line = lines.begin(); line != first; ++line) {
        const bool answers = line->shape == Shape::Listed ||
                             (line->shape == Shape::Labelled && first->shape == line->shape &&
                              !line->answers.front().isEmpty() && !titled(line));
        line->isHeading = !answers && !standsForNoNumber(line->answers.front());
    }
}

/// "7 7 3" or "7,7,3". Empty if the line is mostly words.
QStringList picksOnLoneLine(const QString& line) {
    static const QRegularExpression gap(QStringLiteral(R"([\s,;]+)"));
    QStringList pieces = plainForm(line).split(gap, Qt::SkipEmptyParts);
    const auto numbers = std::ranges::count_if(pieces, isNumber);
    if (2 * numbers <= pieces.size() || isSpoken(line) ||
        (pieces.size() > 1 && pieces.front().endsWith(u'.')))
        return {};
    try {
        return listItems(line);
    } catch (const Failure& failure) {
        if (numbers < pieces.size())
            return pieces;
        refuseData(failure.message());
    }
}

} // namespace

Sheet sheetOfLines(std::vector<SheetRow> lines, const Task& task) {
    Sheet sheet{.columns = {QStringLiteral("1")}};
    if (std::ranges::any_of(
            lines, [](const SheetRow& line) { return line.cells.front().size() > mostSheetRows; }))
        refuseData(Text::tr("The line is too long. Put each pick on a line of its own."));
    if (lines.size() == 1) {
        for (const QString& item : picksOnLoneLine(lines.front().cells.front()))
            sheet.rows.push_back({.number = std::ssize(sheet.rows) + 1, .cells = {item}});
        if (!sheet.rows.empty())
            return sheet;
    }
    LineReader reader(lines);
    std::vector<TextLine> read;
    Count answers = 0;
    for (SheetRow& line : lines) {
        task.check();
        read.push_back(reader.read(std::exchange(line, {})));
        checkSheetSize(answers += read.back().answers.size(), 0);
    }
    for (std::size_t index = 0; index < read.size(); ++index) {
        TextLine& line = read[index];
        const bool messageFollows = index + 1 < read.size() && !read[index + 1].namesSpeaker;
        line.namesSpeaker = line.namesSpeaker && (messageFollows || !line.hasNumber);
    }
    if (std::ranges::none_of(read, &TextLine::hasNumber))
        refuseData(Text::tr("There is no number to read. Write the numbers in digits."));
    markHeadings(read);
    for (const TextLine& line : read) {
        for (const QString& answer : line.answers)
            sheet.rows.push_back(
                {line.number, {answer}, line.label, line.isHeading || line.namesSpeaker});
    }
    return sheet;
}

} // namespace guesswork

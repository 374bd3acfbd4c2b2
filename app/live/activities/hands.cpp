#include "live/activities/hands.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/sentence.h"
#include "base/text.h"
#include "base/typed.h"
#include "picks/sheets/sheet_columns.h"

#include <QRegularExpression>

namespace guesswork::live {
namespace {

constexpr Range handsForOne{0, 1000};

Votes handsInOrder(const QStringList& counts, Count choices) {
    if (counts.size() != choices)
        refuseCall(Text::tr("There are %1 choices. Type the hands for each, as in “A 12, B 7”.")
                       .arg(choices));
    Votes votes;
    for (qsizetype index = 0; index < counts.size(); ++index)
        votes[Value{index}] = readWholeWithin(counts[index], handsForOne);
    return votes;
}

Votes typedHands(QString text, const AnswerReader& reader) {
    static const QRegularExpression times(
        QStringLiteral(R"(\s*([×*:=]|(?<=[\d\s])[xX])\s*(\d+),?)"));
    static const QRegularExpression afterLetter(QStringLiteral(R"((?<=[A-Za-z])[xX]?\s*(\d+),?)"));
    text = plainForm(text.replace(u'，', u';').replace(u'、', u';').replace(u'：', u':'));
    if (reader.choices > 0 && !text.contains(QRegularExpression(QStringLiteral(R"(\p{L})"))))
        return handsInOrder(wordsOf(text), reader.choices);
    text.replace(times, QStringLiteral("×\\2 "));
    if (reader.choices > 0)
        text.replace(afterLetter, QStringLiteral("×\\1 "));
    // A comma before three digits belongs to a number.
    static const QRegularExpression gap(QStringLiteral(R"([\s;]+|,(?!\d{3}(?!\d)))"));
    Votes votes;
    for (const QString& item : withMyriadsJoined(text).split(gap, Qt::SkipEmptyParts))
        votes[reader.read(item.section(u'×', 0, 0))] +=
            item.contains(u'×') ? readWholeWithin(item.section(u'×', 1), handsForOne) : 1;
    return votes;
}

Hands chatHands(const QString& text, const AnswerReader& reader) {
    const Sheet sheet = readSheetText(text, {.takesWords = reader.takesWords});
    // Of a table's columns, the one with the most answers; names and times come before it.
    Hands best;
    for (const int column : pickColumns(sheet, reader.takesWords)) {
        Hands hands;
        for (const SheetRow& row : sheet.rows) {
            try {
                if (row.isAnswer()) {
                    const Given given = reader.read(row.cells.value(column));
                    ++hands.votes[given];
                } else if (row.role != SheetRow::Role::Speaker) {
                    hands.leftOut.push_back(row.number);
                }
            } catch (const Failure&) {
                hands.leftOut.push_back(row.number);
            }
        }
        if (totalOf(hands.votes) >= totalOf(best.votes))
            best = std::move(hands);
    }
    if (best.votes.empty())
        refuseData(Text::tr("No line of that text answers this question. Copy the chat again."));
    return best;
}

} // namespace

Count totalOf(const Votes& votes) {
    Count total = 0;
    for (const auto& [given, count] : votes)
        total += count;
    return total;
}

QString Hands::summary() const {
    constexpr std::size_t mostNamed = 20;
    QStringList lines;
    for (std::size_t index = 0; index < std::min(leftOut.size(), mostNamed + 1); ++index)
        lines << (index < mostNamed ? QString::number(leftOut[index]) : QStringLiteral("…"));
    return joined(Text::tr("Answers counted: %1.").arg(countText(totalOf(votes))),
                  lines.isEmpty() ? QString()
                                  : Text::tr("Lines left out: %1.").arg(listText(lines)));
}

Hands readHands(const QString& text, const AnswerReader& reader) {
    constexpr qsizetype mostSigns = 100'000;
    if (text.size() > mostSigns)
        refuseData(Text::tr("That text is too long. Copy only the answers to this question."));
    if (text.trimmed().contains(u'\n'))
        return chatHands(text, reader);
    Hands hands{typedHands(text, reader)};
    std::erase_if(hands.votes, [](const auto& vote) { return vote.second == 0; });
    return hands;
}

} // namespace guesswork::live

#include "picks/sheets/sheet_labels.h"

#include "base/numeral.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

constexpr qsizetype longestLabel = 200;

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Matches a label of these words alone, or with such as "class" and "of picks" around them.
QRegularExpression wholeLabel(const QString& words) {
    return anyCase(
        QStringLiteral(R"(^[^\p{L}\d]*((the|class|grand|overall|group|全班|班级|班級|本班) ?)*(%1))"
                       R"(( ?(of|all|the|class|picks?|numbers?|values?|scores?|answers?|students)"
                       R"(|responses))*[ .:=)*-]*$)")
            .arg(words));
}

} // namespace

bool isNumber(const QString& cell) {
    return readingsOf(cell).either().has_value();
}

bool hasLetter(const QString& text) {
    // Rare Chinese characters take two code units, and garbled ones are replaced.
    return std::ranges::any_of(text, [](QChar symbol) {
        return symbol.isLetter() || symbol.isSurrogate() || symbol == QChar::ReplacementCharacter;
    });
}

bool standsForNoNumber(const QString& cell) {
    static const QRegularExpression marker = anyCase(
        QStringLiteral(R"(^(nan|-?inf(inity)?|n/?a|null|none|absent|[-?]+|#[a-z/0]+[!?]|#n/a)$)"));
    return plainForm(cell).contains(marker);
}

bool isTitle(const QString& text) {
    static const QRegularExpression title = anyCase(QStringLiteral(
        R"(^[^\p{L}\d]*(q|question|period|class|room|group|grade|year|week|lesson|unit|section|block)"
        R"(|round|date|names?|title)(?![a-z])[ .:#]*(\d\S*)?([ ,:-]+\D*)?$)"
        R"(|^[^:]*\b(picks (of|for|from)|(pick|choose|think of) a \D*number)|^[^:]*\d ?(to|and|到|至|~) ?\d)"
        R"(|^[^:]*(\d\)?(班|年级|年級)|第 ?\d+ ?[节節题題周週课課组組])\D*$)"));
    return plainForm(text.left(longestLabel)).contains(title);
}

bool namesAColumn(const QString& cell) {
    static const QRegularExpression name =
        anyCase(QStringLiteral("^(name|timestamp|姓名|时间|時間)$"));
    return cell.contains(name);
}

bool isSpoken(const QString& text) {
    static const QRegularExpression spoken(QStringLiteral(R"(\p{L} ?[:：] *\S)"));
    return text.left(longestLabel).contains(spoken);
}

Summary summaryNamed(const QString& label) {
    static const QString totals = QStringLiteral(
        "(sub-?)?totals?|summe|gesamt|somme|totale|[合小共][计計]|总[计和数分]|總[計和數分]");
    static const QString figures =
        QStringLiteral("sum|suma|average|avg|mean|median|count|mittelwert|durchschnitt|moyenne|"
                       "平均[值数數分]?|均值|中位[数數]|[总總]?人[数數]|计数|計數");
    static const std::pair<QRegularExpression, Summary> kinds[] = {
        {wholeLabel(totals), Summary::Total},
        {wholeLabel(figures), Summary::Figure},
        {wholeLabel(QStringLiteral("max|maximum|highest|largest|最[大高][值分]?")),
         Summary::Highest},
        {wholeLabel(QStringLiteral("min|minimum|lowest|smallest|最[小低][值分]?")),
         Summary::Lowest},
        {anyCase(
             QStringLiteral("(?<![a-z])(%1|%2|responses|students)(?![a-z])").arg(totals, figures)),
         Summary::Perhaps}};
    if (label.isEmpty() || label.size() > longestLabel)
        return Summary::None;
    const QString plain = plainForm(label);
    for (const auto& [pattern, kind] : kinds) {
        if (plain.contains(pattern))
            return kind;
    }
    return Summary::None;
}

} // namespace guesswork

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
        QStringLiteral(R"(^[^\p{L}\d]*((the|class|grand|overall|group|sample|population|全班|班级)"
                       R"(|班級|本班) ?)*(%1)( ?(of|all|the|class|picks?|numbers?|values?|scores?)"
                       R"(|answers?|students|responses|guess(es)?|count|total))*[ .:=)*-]*$)")
            .arg(words));
}

/// Matches these words anywhere, but not inside a longer word in Latin letters.
QRegularExpression anywhere(const QString& words) {
    return anyCase(QStringLiteral("(?<![a-z])(%1)(?![a-z])").arg(words));
}

bool matches(const QString& text, const QRegularExpression& pattern) {
    return text.size() <= longestLabel && plainForm(text).contains(pattern);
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

bool isSpoken(const QString& text) {
    static const QRegularExpression spoken(QStringLiteral(R"([\p{L})] ?[:：] *\S|\d: \S)"));
    return text.left(longestLabel).contains(spoken);
}

bool isTitle(const QString& text) {
    static const QRegularExpression title = anyCase(QStringLiteral(
        R"(^[^\p{L}\d]*(q(?=\d)|question|period|class|room|homeroom|group|team|table|grade|year|term)"
        R"(|week|lesson|unit|chapter|page|part|section|session|block|round|set|form)[ .:#=-]*\d[^\s:]*)"
        R"((?!\S*\d)([ ,:-]+\D*)?$)"
        R"(|^[^\p{L}\d]*(date|time|title|topic|subject|teacher|日期|时间|時間|主题|主題|班级|班級) ?:)"
        R"(|^[^:]*(\d\)?(班|年级|年級)|第 ?\d+ ?[节節题題周週课課组組轮輪])\D*$)"));
    return matches(text, title);
}

bool isDate(const QString& text) {
    static const QString month = QStringLiteral(
        "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"
        "oct(ober)?|nov(ember)?|dec(ember)?)");
    static const QRegularExpression date =
        anyCase(QStringLiteral(R"(^\W*((mon|tues|wednes|thurs|fri|satur|sun)day\b|%1\.? \d)"
                               R"(|\d\d?(st|nd|rd|th)? %1\b(?! \p{L})))")
                    .arg(month));
    return matches(text, date);
}

bool asksForPicks(const QString& text) {
    static const QRegularExpression asking = anyCase(QStringLiteral(
        R"(\b(pick|choose|guess|think of) (a|any|one|your) \D*number|\bpicks (of|for)\b)"
        R"(|\bnumber\b.*\?|\bbetween \d|\d ?(to|到|至|~) ?\d|[选選想]一[个個]\D*[数數])"));
    return matches(text, asking);
}

ColumnName columnNamed(const QString& cell) {
    static const std::pair<QRegularExpression, ColumnName> kinds[] = {
        {anyCase(QStringLiteral(
             "^((first|last|full|user|student|your) ?)?(name|e-?mail( address)?)$|^(student|who|remarks?|comments?|notes?|[备備][注註]|"
             "timestamp|date|(\\w+ )?time|(您的|你的|学生|學生)?姓名|名字|学生|學生|.*时间|.*時間|来源.*|来自ip)$")),
         ColumnName::Student},
        {anyCase(
             QStringLiteral(R"(^(id|#|no\.?|index|row|rank|序[号號]|[编編][号號]|名次|排名)$)")),
         ColumnName::Ordinal},
        {anywhere(QStringLiteral(
             "%|percent(age)?|share|proportion|prob(ability)?|chance|odds|[概機机几]率|比例|[占佔]比|百分比")),
         ColumnName::Share},
        {anyCase(QStringLiteral(
             "(?<![a-z])(counts?|votes|weights?|freq(uency)?|tally|occurrences|gewicht|anzahl|"
             "[次人票频頻个個][数數]|得票|[权權]重|[频頻][率次]|[数數]量|小[计計])(?![a-z])|"
             R"(^((number|no\.|#) of \w+|students|times( \w+)?|how many|how often)$)")),
         ColumnName::Tally},
        {anyCase(
             QStringLiteral("^(answers?|responses?|picks?|choice|items?|答案|回答|[选選][项項])$")),
         ColumnName::Answer}};
    for (const auto& [pattern, kind] : kinds) {
        if (matches(cell, pattern))
            return kind;
    }
    return ColumnName::Unknown;
}

Summary summaryNamed(const QString& label) {
    static const QString totals = QStringLiteral(
        R"((sub-?)?totals?|average|avg|median|maximum|minimum|highest|lowest|largest|smallest|)"
        R"(variance|(standard|std?)[. ]*dev(iation)?(\.?[ps])?|most (common|popular|frequent|picked)|)"
        R"((\w+ )?quartile|interquartile range|iqr|(number|no\.) of \w+|)"
        "summe|gesamt|mittelwert|durchschnitt|somme|totale|moyenne|promedio|"
        "[合小共][计計]|总[计和数分]|總[計和數分]|求和|平均[值数數分]?|均值|中位[数數]|[众眾][数數]|"
        "[极極]差|全距|方差|[标標][准準]偏?差|[变變][异異][数數]|最[大高小低][值分]?|"
        "(本题有效填写|[总總])?人[数數次]|计数|計數|[个個][数數]");
    static const QString figures = QStringLiteral(
        "sum|suma|mean|count|mode|range|midrange|spread|std|sd|var|q[13]|distinct|unique|different");
    static const std::pair<QRegularExpression, Summary> kinds[] = {
        {wholeLabel(totals), Summary::Total},
        {wholeLabel(figures), Summary::Figure},
        {wholeLabel(QStringLiteral("max")), Summary::Highest},
        {wholeLabel(QStringLiteral("min")), Summary::Lowest},
        {anywhere(QStringLiteral("%1|%2|responses|students").arg(totals, figures)),
         Summary::Perhaps}};
    if (label.isEmpty() || label.size() > longestLabel)
        return Summary::None;
    const QString plain = plainForm(label);
    for (const auto& [pattern, kind] : kinds) {
        if (plain.contains(pattern))
            return kind;
    }
    return label.contains(QChar::ReplacementCharacter) ? Summary::Perhaps : Summary::None;
}

} // namespace guesswork

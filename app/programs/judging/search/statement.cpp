#include "programs/judging/search/statement.h"

#include "programs/judging/pattern.h"

namespace guesswork {
namespace {

bool isDenial(const QString& line) {
    // "No." and "no 5" are short for "number".
    static const auto denial = anyCase(
        R"(\b(?:not|cannot|none|null|false|absent|missing|unsuccessful|failed|unable|nothing|nowhere)"
        R"(|notfound|not_found|(?:is|does|did|could|was|can)nt|nicht|kein\w*|nao|pas|tidak|niet|nie)\b)"
        R"(|\bno\b(?!\.?\s*(?:\d|of\b|is\b)|\.\s*[:=])|n['’]t\b|(?<![\d\w])-1\b)"
        R"(|没|沒|未|不|无|無|失败|失敗|não|(?<!\pL)нет?(?!\pL)|없|ない|ません)");
    return line.contains(denial);
}

bool isAffirmation(const QString& line) {
    static const auto affirmation = anyCase(
        R"(\b(?:found|present|exists?|located|successful|true|yes|in (?:the )?(?:list|array))\b)"
        R"(|找到|查到|存在|成功)");
    return line.contains(affirmation);
}

/// Adds the position that a line names, unless a better one is known.
void readPosition(Statement& statement, QString line, const Case& tried) {
    static const QRegularExpression shownList(R"([\[{][^\]}]*,[^\]}]*[\]}])");
    static const QRegularExpression number(R"((?<![\d.A-Za-z_])\d+(?!\d|\.\d))");
    static const auto label = anyCase(
        R"((?:\b(?:index|idx|position|pos|location|place|at|slot|indice|posici.n)\b|位置|下标|下標|索引|第))"
        R"((?: of .{1,30} is)?(?:\s|\b(?:is|no|number|of)\b|[-:=#.：为為是在(\[>,，])*$)");
    static const auto positionLabel =
        anyCase(R"((?:\b(?:index|position)|位置|下标|下標|索引)[\s:=：]*$)");
    static const auto countBefore = anyCase(
        R"((?:steps?|comparisons?|iterations?|tries|attempts?|guesses|count|took|after|time|size|length|次数|次數))"
        R"((?:\s|\b(?:is|was|taken|made)\b|[-:=：为為是])*$)");
    static const auto countAfter = anyCase(
        R"(^\s*(?:st|nd|rd|th)?\s*(?:steps?|comparisons?|iterations?|tr(?:y|ies)|attempts?|guess|looks?)"
        R"(|checks?|pass|probes?|times?|rounds?|loops?|sec|ms|items|elements|numbers|-based|次|步|轮|輪))");
    line.remove(shownList);
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        const QString before = line.first(match.capturedStart());
        const Value value = match.captured().toLongLong();
        if (statement.namesPosition || before.contains(countBefore) ||
            line.sliced(match.capturedEnd()).contains(countAfter))
            continue;
        const bool isNamed = before.contains(label) || match.captured() == line.trimmed();
        // "The index of 30 is 2" and "at 30" name the target, but "position: 30" does not.
        const bool isGivenAsPosition =
            before.contains(positionLabel) && !line.sliced(match.capturedEnd()).contains(number);
        if (value == tried.target && !isGivenAsPosition)
            continue;
        const auto index = tried.index();
        const bool fits = index && (value == *index || value == *index + 1);
        if (isNamed || fits || (!statement.position && value != tried.length)) {
            statement.position = value;
            statement.namesPosition = isNamed;
        }
    }
}

} // namespace

Statement readStatement(const QString& text, const Case& tried, const QRegularExpression& found) {
    static const auto placing =
        anyCase(R"(index|position|location|位置|下标|下標|索引|^\s*\d+\s*$)");
    static const auto rule = anyCase(R"(^[^\pL\d]*$)");
    const bool isExact = !found.pattern().isEmpty();
    QStringList lines = withoutColours(text).split(u'\n');
    lines.removeIf([](const QString& line) { return line.contains(rule); });
    if (lines.isEmpty())
        lines << text.trimmed();
    const auto lastWhere = [&](auto holds) {
        qsizetype index = lines.size() - 1;
        while (index >= 0 && !holds(lines[index]))
            --index;
        return index;
    };
    qsizetype chosen = lastWhere([&](const QString& line) {
        return isExact ? line.contains(found) : isDenial(line) || isAffirmation(line);
    });
    const qsizetype lastPlacing =
        lastWhere([&](const QString& line) { return line.contains(placing); });
    // "Not at 3" may only show its work.
    if (chosen < 0 ||
        (!isExact && lastPlacing == lines.size() - 1 && !isAffirmation(lines[chosen])))
        chosen = lastPlacing < 0 || isExact ? lines.size() - 1 : lastPlacing;

    Statement statement{lines[chosen].trimmed()};
    statement.denies = isExact ? !text.contains(found) : isDenial(statement.line);
    statement.affirms = !statement.denies && (isExact || isAffirmation(statement.line));
    readPosition(statement, statement.line, tried);
    if (lastPlacing > chosen)
        readPosition(statement, lines[lastPlacing], tried);
    return statement;
}

} // namespace guesswork

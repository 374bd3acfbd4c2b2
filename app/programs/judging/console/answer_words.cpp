#include "programs/judging/console/answer_words.h"

#include "programs/judging/pattern.h"

namespace guesswork {
namespace {

const QString bigWords = QStringLiteral(R"(\b(?:high|big|great|large|more|above|over)|大|高|多)");
const QString smallWords = QStringLiteral(R"(\b(?:low|small|less|below|under)|小|低|少)");

int sizeOfText(const QString& text) {
    static const auto big = anyCase(bigWords);
    static const auto small = anyCase(smallWords);
    return text.contains(big) - text.contains(small);
}

/// 1 if a text calls the secret high or low, -1 if the guess, and 0 if it does not say.
int subjectOf(const QString& text) {
    static const QString size = "(?:" + bigWords + u'|' + smallWords + u')';
    static const auto guess = anyCase(
        R"(\btoo )" + size + R"(|\b(?:guess|I|I'm|that)(?: is| was| am)? )" + size +
        R"(\w*\b(?! than (?:my|the guess|that|this|\d))|than (?:your|the secret)|[太猜偏][大小高低])");
    static const auto secret =
        anyCase(R"((?:\b(?:your|the)(?: secret)? number|yours|secret)(?: is|'s)? )" + size +
                R"(|\b(?:go|should (?:I )?guess) )" + size + R"(|than (?:my|the guess|\d))");
    return text.contains(secret) - text.contains(guess);
}

/// 1 if a word is said to ask for a higher guess, -1 for a lower, else 0.
int statedDirection(const QString& said, const QString& word) {
    static const auto separator = anyCase(R"([\n,;.?!|/，；。？、]|\bor\b|\band\b)");
    if (word.size() > 1 && sizeOfText(word) != 0) {
        static const auto comparative = anyCase("^(?:higher|lower)$");
        const int subject = subjectOf(word) != 0 ? subjectOf(word) : subjectOf(said);
        // With nothing else said, these two words mean what they do in Guesswork.
        const bool isUsual = word.contains(comparative) &&
                             !said.contains(anyCase(R"(\btoo\b|guess\b.*\b(?:high|low))"));
        return sizeOfText(word) * (subject != 0 ? subject : isUsual);
    }
    const auto token = anyCase(R"((?<![\w-]))" + QRegularExpression::escape(word) + R"((?!\w))");
    for (const QString& clause : said.split(separator)) {
        if (clause.contains(token) && sizeOfText(clause) != 0)
            return sizeOfText(clause) *
                   (subjectOf(clause) != 0 ? subjectOf(clause) : subjectOf(said));
    }
    return 0;
}

QString promptOf(const QString& said) {
    return said.trimmed().section(u'\n', -1);
}

} // namespace

QStringList wordsInCode(const QString& code) {
    static const QRegularExpression literal(R"re("((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')re");
    static const QRegularExpression word(
        R"(^(?:[\pL\d][\pL\d _-]{0,15}(?<! )|[<>=+*!-]{1,2}|-1)$)");
    static const auto comparing =
        anyCase(R"([=!]=|equals|case|cmp|compare|\bin\b|with\(|match|\bis\b)");
    static const QRegularExpression number(R"((?:[=!]==?|\bcase)\s*(-?\d)\b(?![.\d]))");
    QStringList compared, others, numbers;
    for (const QString& line : code.split(u'\n')) {
        for (const QRegularExpressionMatch& match : literal.globalMatch(line)) {
            const QString text = match.captured(1) + match.captured(2);
            if (text.contains(word) && text != u"__main__")
                (QString(line).remove(literal).contains(comparing) ? compared : others) << text;
        }
        for (const QRegularExpressionMatch& match : number.globalMatch(line))
            numbers << match.captured(1);
    }
    QStringList words = compared + numbers + others;
    words.removeDuplicates();
    return words.mid(0, 24);
}

QStringList wordsInPrompt(const QString& said) {
    static const auto choice = anyCase(
        R"((?<=['"“‘(\[/])(?:[\pL ]{1,10}|-?\d|[<>=+-])(?=['"”’)\]/])|(?<![\w'’-])(?:[b-hj-z<>=+]|-?\d)(?![\w'’]))"
        R"(|\b(?:too )?(?:high|low)(?:er)?\b|[大小高低对對]了)");
    QStringList words;
    for (const QRegularExpressionMatch& match : choice.globalMatch(said.right(1000))) {
        if (!match.captured().trimmed().isEmpty())
            words << match.captured().trimmed();
    }
    words.removeDuplicates();
    return words.mid(0, 12);
}

int sizeOfWord(const QString& word) {
    static const auto big = anyCase(R"(^(?:[hbgmu>+]|hi|up|th)$)");
    static const auto small = anyCase(R"(^(?:[lsd<-]|lo|down|tl)$)");
    return word.contains(big) ? 1 : word.contains(small) ? -1 : sizeOfText(word);
}

int assentOfWord(const QString& word) {
    static const auto yes =
        anyCase("^(?:y|yes|yeah|c|correct|right|e|equal|=|ok|true|是的?|猜?[对對中]了?|正[确確])$");
    static const auto no = anyCase("^(?:n|no|nope|false|wrong|否|不[是对對]?)$");
    return word.contains(yes) - word.contains(no);
}

bool wordsAreReversed(const QString& said, const QString& up, const QString& down) {
    return statedDirection(said, up) < 0 && statedDirection(said, down) > 0;
}

std::optional<bool> answerAtThreshold(const QString& said) {
    static const auto inclusive = anyCase(R"(or equal|at (?:least|most)|[<>]=|[≤≥]|等于|等於)");
    static const auto comparing =
        anyCase(R"(\b(?:than|above|below|over|under)\b|[<>] ?-?\d|[大小高低][于於]|比)");
    const QString question = said.trimmed().section(u'\n', -2);
    if (question.contains(inclusive))
        return true;
    return question.contains(comparing) ? std::optional(false) : std::nullopt;
}

QStringList answersToOpening(const QString& said) {
    static const auto low = anyCase(
        R"(\b(?:low(?:er|est)?|min\w*|smallest|smaller|start(?:ing)? (?:of|n|v|r)\w*|left)\b|^from\b|下[限界]|最小)");
    static const auto high = anyCase(
        R"(\b(?:high(?:er|est)?|max\w*|upper|large(?:r|st)|biggest|end(?:ing)?|limit|right|up to|how many|tries|attempts)\b|^to\b|上[限界]|最大)");
    static const auto range = anyCase(R"(\brange\b|范围|範圍)");
    static const auto secret = anyCase(
        R"(\b(?:enter|input|type|give|what|tell)\b.*\b(?:secret|target|number|integer)\b|^(?:secret|target)\b|[输輸]入.*[数數])");
    static const auto onward =
        anyCase(R"(\b(?:press|hit)\b.*\b(?:enter|return|key)\b|回车|回車|任意[键鍵])");
    const QString prompt = promptOf(said);
    if (prompt.contains(onward))
        return {QString()};
    if (prompt.contains(low) && prompt.contains(high))
        return {"{min} {max}", "{min},{max}", "{min}"};
    if (prompt.contains(low))
        return {"{min}"};
    // A program that reads both ends at once says nothing in between.
    if (prompt.contains(high) || prompt.isEmpty())
        return {"{max}"};
    if (prompt.contains(range) && withoutNumbers(prompt) == prompt.simplified())
        return {"{min} {max}", "{max}", "{min}"};
    return prompt.contains(secret) ? QStringList{"{secret}"} : QStringList();
}

} // namespace guesswork

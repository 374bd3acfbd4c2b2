#include "programs/runs/name_mask.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// Splits "annaLee_2" into "anna", "Lee" and "2". It passes over Chinese, which has no word breaks,
/// and the letter of an escape such as \n.
const QRegularExpression& wordPattern() {
    static const QRegularExpression pattern(
        R"(\\[a-z](*SKIP)(*F)|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|(?:(?!\p{Han})\p{Lo}\p{M}*)+|\d+)");
    return pattern;
}

QString plainSpelling(const QString& word) {
    static const QRegularExpression accents(R"(\p{M})");
    return word.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

/// Files are named after the task as often as after their author.
bool namesTheTask(const QString& word) {
    static const QStringList words =
        QStringLiteral(
            "algo algorithm app array assignment assignsubmission attempt bin binary binarysearch "
            "bisect bs bsearch chapter code computer copy cpp demo driver ex example exercise file "
            "final find finder fixed function functions game guess guesser guessing helper helpers "
            "high higher hilo homework hw index iter iterative java js lab late leetcode linear "
            "list lower main my new num number numbers old onlinetext part pasted player practice "
            "problem program project py python question rec recursion recursive reverse runner "
            "script search searching solution sorted student submission task test tests unit "
            "untitled user util utils version week")
            .split(u' ');
    return words.contains(word);
}

/// Max Low's variables are not his name. Masking them would spoil the code and give him away.
bool isWordOfCode(const QString& word) {
    static const QStringList words =
        QStringLiteral(
            "an and answer arr as at bool bounds break case char class correct count def do double "
            "else end false first float for found from global half hi if import in input int is it "
            "item items key last left len length let lo long low math max menu mid middle min no "
            "none not null nums of on one open or out pass print random range result return right "
            "self size start string sum system target text the time to true try two value var "
            "while with wrong yes")
            .split(u' ');
    return words.contains(word);
}

constexpr qsizetype longestName = 4; ///< in words
constexpr qsizetype shortestStudentNumber = 5;

/// A family name may come first or last.
QStringList everyOrderOf(QStringList words) {
    QStringList orders;
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        orders << words.join(QString());
        words << words.takeFirst();
    }
    return orders;
}

} // namespace

NameMask::NameMask(const QStringList& names) {
    for (const QString& name : names)
        add(name.normalized(QString::NormalizationForm_C));
    std::ranges::sort(chinese_, std::greater(), &QString::size);
}

void NameMask::add(QString name) {
    static const QRegularExpression task(
        "二分法?|二元|折半|查找|搜索|搜尋|猜数字?|猜數字?|游戏|遊戲|作业|作業|练习|練習|实验|實驗|程序|程式|代码|算法|副本|第.{1,2}[次周週题題]");
    static const QRegularExpression chinese(R"(\p{Han}{2,})");
    name.replace(task, QStringLiteral(" "));
    // Moodle puts a space between the family name and the given one.
    static const QRegularExpression parted(R"(^(\p{Han}{1,2}) (\p{Han}{1,2})$)");
    if (const auto halves = parted.match(name); halves.hasMatch())
        chinese_ << name << halves.captured(1) + halves.captured(2)
                 << halves.captured(2) + halves.captured(1);
    for (const QRegularExpressionMatch& run : chinese.globalMatch(name))
        chinese_ << run.captured() << run.captured().right(2);

    QStringList words;
    for (const QRegularExpressionMatch& match : wordPattern().globalMatch(name)) {
        const QString word = plainSpelling(match.captured());
        if (word.isEmpty() || namesTheTask(word))
            continue;
        const bool isNumber = word.front().isDigit();
        if (!isNumber)
            words << word;
        if (word.size() >= (isNumber ? shortestStudentNumber : 2) && !isWordOfCode(word))
            spelled_ << word;
    }
    // "hi_lo" and "low_mid" are no names, though "Max Low" is.
    if (words.size() > 1 && (name.contains(u' ') || !std::ranges::all_of(words, isWordOfCode)))
        for (const QString& order : everyOrderOf(words))
            spelled_ << order;
}

QString NameMask::operator()(const QString& text) const {
    static const QRegularExpression joiner(R"(^[ _.,'’-]{0,2}$)");
    const QString mask = QStringLiteral("___");
    QList<QRegularExpressionMatch> words;
    if (!spelled_.isEmpty())
        for (const QRegularExpressionMatch& word : wordPattern().globalMatch(text))
            words << word;
    std::vector<bool> named(words.size());
    for (qsizetype first = 0; first < words.size(); ++first) {
        QStringList run;
        for (qsizetype last = first; last < std::min(words.size(), first + longestName); ++last) {
            const qsizetype gap = last > first ? words[last - 1].capturedEnd() : 0;
            if (last > first &&
                !joiner.match(text.mid(gap, words[last].capturedStart() - gap)).hasMatch())
                break;
            run << plainSpelling(words[last].captured());
            if (std::ranges::any_of(everyOrderOf(run),
                                    [this](const QString& one) { return spelled_.contains(one); }))
                std::fill(named.begin() + first, named.begin() + last + 1, true);
        }
    }
    QString masked = text;
    for (qsizetype index = words.size(); index-- > 0;) {
        const QRegularExpressionMatch& word = words[index];
        if (named[index])
            masked.replace(word.capturedStart(), word.capturedLength(),
                           word.capturedView().front().isDigit()
                               ? QString(word.capturedLength(), u'0')
                               : mask);
    }
    for (const QString& name : chinese_)
        masked.replace(name, mask);
    return masked;
}

Judgement NameMask::operator()(Judgement judgement) const {
    for (QString* text : {&judgement.detail, &judgement.call, &judgement.unmoved})
        *text = (*this)(*text);
    for (CaseResult& result : judgement.cases)
        result.detail = (*this)(result.detail);
    for (Utterance& utterance : judgement.firstExchange)
        utterance.text = (*this)(utterance.text);
    return judgement;
}

Trace NameMask::operator()(Trace trace) const {
    std::vector<QString*> texts{&trace.result.detail};
    for (Utterance& utterance : trace.exchange)
        texts.push_back(&utterance.text);
    for (TraceStep& step : trace.steps) {
        texts.push_back(&step.test);
        for (QString& name : step.sets)
            texts.push_back(&name);
        for (Variable& variable : step.values)
            texts.insert(texts.end(), {&variable.name, &variable.value});
    }
    for (QString* text : texts)
        *text = (*this)(*text);
    return trace;
}

} // namespace guesswork

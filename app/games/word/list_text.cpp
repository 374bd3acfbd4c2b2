#include "games/word/list_text.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "games/word/symbols.h"

#include <QLocale>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace guesswork {
namespace {

/// The words and numbers of one line.
using ListRow = QList<QStringView>;

bool isAmong(QStringView token, QStringView names) {
    return std::ranges::count(names.split(u' '), token) > 0;
}

bool headsWords(QStringView token) {
    return isAmong(token, u"word words vocabulary idioms primes 词 詞 单词 單詞 單字 生词 生詞 "
                          u"词语 詞語 词汇 詞彙 成语 成語 素数 质数 質數");
}

bool headsWeights(QStringView token) {
    return isAmong(token, u"weight weights count counts frequency freq votes probability "
                          u"权重 權重 次数 次數 频率 頻率 词频 詞頻 概率 機率");
}

/// Also the "3." or "3)" of a numbered list.
std::optional<double> numberOfToken(QStringView token) {
    if (token.isEmpty() || token.front().isLetter())
        return {};
    if (token.endsWith(u'.') || token.endsWith(u')'))
        token.chop(1);
    if (bool isWhole = false; token.size() < 10)
        if (const int whole = token.toInt(&isWhole); isWhole)
            return whole;
    const std::optional<Numeral> numeral = readingsOf(token.toString()).either();
    return numeral ? numeral->decimal() : std::nullopt;
}

bool isNumberToken(QStringView token) {
    return numberOfToken(token).has_value();
}

/// A cell that was taken for a number may hold a separator, as 10,007 does.
std::u32string wordOfToken(QStringView token) {
    return token.toString().removeIf(partsWords).toStdU32String();
}

qsizetype symbolCount(QStringView token) {
    return token.size() -
           std::ranges::count_if(token, [](QChar sign) { return sign.isLowSurrogate(); });
}

void addTokens(QStringView text, ListRow& row) {
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if(start, text.end(), partsWords);
        if (end != start)
            row << QStringView(start, end);
        start = end == text.end() ? end : end + 1;
    }
}

ListRow tokensOfLine(QStringView line) {
    ListRow row;
    if (!line.contains(u'\t')) {
        addTokens(line, row);
        return row;
    }
    for (const QStringView cell : line.split(u'\t')) {
        // In a cell of its own, 0,5 is one number.
        if (isNumberToken(cell.trimmed()))
            row << cell.trimmed();
        else
            addTokens(cell, row);
    }
    return row;
}

class ListReader {
public:
    explicit ListReader(const QString& text) : text_(foldedText(text).replace(u'\r', u'\n')) {
        for (const QStringView line : QStringView(text_).split(u'\n')) {
            if (ListRow row = tokensOfLine(line); !row.isEmpty()) {
                lines_.push_back(line);
                rows_.push_back(std::move(row));
            }
        }
    }

    ListedWords read() {
        leaveOutHeadings();
        leaveOutRowNumbers();
        // Where the words are numbers too, weights are those that would not pass as words.
        const bool areNumbers = std::ranges::all_of(
            rows_, [](const ListRow& row) { return std::ranges::all_of(row, isNumberToken); });
        const bool weighsNumbers =
            areNumbers &&
            std::ranges::all_of(rows_, [](const ListRow& row) { return row.size() == 2; }) &&
            (namesWeights_ || std::ranges::any_of(rows_, [](const ListRow& row) {
                 return row[0].size() != row[1].size();
             }));
        const auto hasThousands = [](const ListRow& row) { return row[1].size() == 3; };
        const auto hasZeroFirst = [](const ListRow& row) {
            return row[1].front() == u'0' && row[1][1].isDigit();
        };
        if (weighsNumbers && std::ranges::all_of(rows_, hasThousands) &&
            std::ranges::any_of(rows_, hasZeroFirst))
            refuseData(
                Text::tr("Write the numbers without a separator of thousands, as in 10007."));
        QStringView unweighed;
        for (const ListRow& row : rows_) {
            const bool isPair = row.size() == 2;
            const bool last = isPair && isNumberToken(row[1]);
            if (weighsNumbers || (isPair && isNumberToken(row[0]) != last)) {
                list_.words.push_back(wordOfToken(row[last ? 0 : 1]));
                list_.weights.push_back(numberOfToken(row[last ? 1 : 0]).value_or(0));
                continue;
            }
            unweighed = row.front();
            for (const QStringView token : row)
                list_.words.push_back(wordOfToken(token));
        }
        if (!list_.weights.empty() && !unweighed.isNull())
            refuseMixed(unweighed);
        refuseTotal();
        return std::move(list_);
    }

private:
    void refuseTotal() const {
        const std::vector<double>& weights = list_.weights;
        if (weights.size() < 3 ||
            !isAmong(lowerWord(list_.words.back()), u"total sum 合计 合計 总计 總計"))
            return;
        if (qFuzzyCompare(std::reduce(weights.begin(), weights.end() - 1), weights.back()))
            refuseData(Text::tr("The last row, “%1”, only sums up the others. Remove it.")
                           .arg(lowerWord(list_.words.back())));
    }

    [[noreturn]] void refuseMixed(QStringView unweighed) const {
        const auto weighed = std::ranges::find_if(rows_, [](const ListRow& row) {
            return row.size() == 2 && isNumberToken(row[0]) != isNumberToken(row[1]);
        });
        refuseData(
            Text::tr(
                "“%1” has a number beside it, but “%2” has none. Give each word a line and a weight, or remove the numbers.")
                .arg(excerpt((*weighed)[isNumberToken(weighed->front()) ? 1 : 0].toString()),
                     excerpt(unweighed.toString())));
    }

    qsizetype usualLength() const {
        std::map<qsizetype, int> counts;
        for (const ListRow& row :
             std::span(rows_).first(std::min<std::size_t>(rows_.size(), 200))) {
            const auto word = std::ranges::find_if_not(row, isNumberToken);
            ++counts[symbolCount(word == row.end() ? row.front() : *word)];
        }
        return std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second)->first;
    }

    /// A header says that words follow. Titles above it go with it, but never a line of words.
    void leaveOutHeadings() {
        constexpr std::size_t mostHeadings = 10;
        if (rows_.size() < 2)
            return;
        const qsizetype usual = usualLength();
        const bool isEnglish = std::ranges::any_of(rows_.back(), [](QStringView token) {
            return token.size() == 5 && token.front() >= u'a' && token.front() <= u'z';
        });
        const auto heads = [&](QStringView token) {
            return headsWords(token) || (!isEnglish && isAmong(token, u"idiom prime"));
        };
        std::optional<std::size_t> header;
        for (std::size_t index = 0; index < std::min(mostHeadings, rows_.size() - 1); ++index) {
            const ListRow& row = rows_[index];
            const bool couldBeWords = std::ranges::all_of(row, [&](QStringView token) {
                return symbolCount(token) == usual || isNumberToken(token);
            });
            const bool onlyHeads = std::ranges::all_of(
                row, [&](QStringView token) { return heads(token) || headsWeights(token); });
            if (std::ranges::any_of(row, heads) && (onlyHeads || !couldBeWords))
                header = index;
            if (couldBeWords || onlyHeads ||
                (header && lines_[*header].contains(u'\t') && rows_[*header].size() > 1 &&
                 !isTitle(*header)))
                break;
        }
        if (!header)
            return;
        for (const QStringView line : std::span(lines_).first(*header + 1))
            list_.headings << line.toString().simplified();
        keepColumns(*header, heads);
        rows_.erase(rows_.begin(), rows_.begin() + list_.headings.size());
    }

    bool isTitle(std::size_t index) const { return !lines_[index].trimmed().contains(u'\t'); }

    /// Under a header with one column of words, those with meanings or notes are not read.
    template <class Heads>
    void keepColumns(std::size_t header, Heads heads) {
        QList<QStringView> names = lines_[header].split(u'\t');
        std::ranges::transform(names, names.begin(), &QStringView::trimmed);
        namesWeights_ = std::ranges::any_of(rows_[header], headsWeights);
        if (isTitle(header) || std::ranges::count_if(names, heads) != 1)
            return;
        const qsizetype words = std::ranges::find_if(names, heads) - names.begin();
        const qsizetype weights = std::ranges::find_if(names, headsWeights) - names.begin();
        for (std::size_t index = header + 1; index < rows_.size(); ++index) {
            const QList<QStringView> cells = lines_[index].split(u'\t');
            rows_[index].clear();
            addTokens(cells.value(words), rows_[index]);
            if (const QStringView weight = cells.value(weights).trimmed();
                weights < names.size() && !weight.isEmpty() && !rows_[index].isEmpty())
                rows_[index] << weight;
        }
        std::erase_if(rows_, [](const ListRow& row) { return row.isEmpty(); });
    }

    void leaveOutRowNumbers() {
        const auto isNumbered = [this](const ListRow& row) {
            return row.size() > 1 && numberOfToken(row.front()) == &row - rows_.data() + 1;
        };
        if (!namesWeights_ && std::ranges::all_of(rows_, isNumbered))
            for (ListRow& row : rows_)
                row.removeFirst();
    }

    QString text_;
    std::vector<QStringView> lines_;
    std::vector<ListRow> rows_;
    bool namesWeights_ = false;
    ListedWords list_;
};

} // namespace

ListedWords readListText(const QString& text) {
    return ListReader(text).read();
}

QString listedText(const ListedWords& list) {
    QStringList lines;
    for (std::size_t index = 0; index < list.words.size(); ++index) {
        lines << lowerWord(list.words[index]);
        if (!list.weights.empty())
            lines.back() +=
                u'\t' + QString::number(list.weights[index], 'g', QLocale::FloatingPointShortest);
    }
    if (!list.weights.empty())
        lines.prepend(QStringLiteral("word\tweight"));
    else if (lines.size() > 1 && !readListText(lines.mid(0, 2).join(u'\n')).headings.isEmpty())
        lines.swapItemsAt(0, lines.size() - 1); // or the first would be taken for a header
    return lines.join(u'\n');
}

} // namespace guesswork

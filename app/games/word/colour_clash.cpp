// Names the tiles that contradict each other, whatever the list is.
#include "base/format.h"
#include "base/text.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"

#include <algorithm>

namespace guesswork {
namespace {

struct ColouredRow {
    std::u32string_view word;
    std::vector<Mark> marks;

    QString name() const { return shownWord(word); }
    QString symbol(std::size_t place) const { return shownWord(word.substr(place, 1)); }
    bool isGreen(std::size_t place) const { return marks[place] == Mark::Placed; }
    Count count(char32_t wanted, bool coloured) const {
        Count found = 0;
        for (std::size_t place = 0; place < word.size(); ++place)
            found += word[place] == wanted && (marks[place] != Mark::Absent) == coloured ? 1 : 0;
        return found;
    }
};

/// What one tile says against another row.
QString clashOfRows(const ColouredRow& one, std::size_t place, const ColouredRow& other) {
    const char32_t symbol = one.word[place];
    const QString number = QString::number(place + 1);
    const Count needed = one.count(symbol, true);
    if (const Count most = other.count(symbol, true);
        needed > most && other.count(symbol, false) > 0)
        return most == 0 ? Text::tr("%1 is coloured in %2, but grey in %3.")
                               .arg(one.symbol(place), one.name(), other.name())
                         : Text::tr("%2 shows %1 at least %4 times, but %3 allows only %5.")
                               .arg(one.symbol(place), one.name(), other.name(), countText(needed),
                                    countText(most));
    if (!one.isGreen(place))
        return {};
    if (other.word[place] == symbol && !other.isGreen(place))
        return Text::tr("%1 in place %2 is green in %3, but not in %4.")
            .arg(one.symbol(place), number, one.name(), other.name());
    if (other.word[place] != symbol && other.isGreen(place))
        return Text::tr("Place %1 is green for %2 in %3, and for %4 in %5.")
            .arg(number, one.symbol(place), one.name(), other.symbol(place), other.name());
    return {};
}

QString clashOfYellow(const ColouredRow& row, std::size_t place,
                      const std::vector<ColouredRow>& rows) {
    const char32_t symbol = row.word[place];
    Count open = 0;
    for (std::size_t at = 0; at < row.word.size(); ++at) {
        if (at < place && row.word[at] == symbol && row.marks[at] == Mark::Absent)
            return Text::
                tr("In %1, a grey %2 comes before a yellow one, but yellow is given from the left.")
                    .arg(row.name(), row.symbol(place));
        const auto leavesOpen = [&](const ColouredRow& each) {
            return (each.word[at] == symbol) == each.isGreen(at);
        };
        open += std::ranges::all_of(rows, leavesOpen) ? 1 : 0;
    }
    return open < row.count(symbol, true)
               ? Text::tr("%1 is yellow in %2, but no place is left for it.")
                     .arg(row.symbol(place), row.name())
               : QString();
}

} // namespace

QString colourClash(const Setup& setup, std::span<const Turn> turns) {
    std::vector<ColouredRow> rows;
    for (const Turn turn : turns)
        rows.push_back(
            {setup.words.word(turn.guess), marksOfAnswer(turn.answer, setup.words.length())});
    for (const ColouredRow& row : rows)
        for (const ColouredRow& other : rows)
            for (std::size_t place = 0; place < row.word.size(); ++place)
                if (QString why = clashOfRows(row, place, other); !why.isEmpty())
                    return why;
    for (const ColouredRow& row : rows)
        for (std::size_t place = 0; place < row.word.size(); ++place)
            if (row.marks[place] == Mark::Elsewhere)
                if (QString why = clashOfYellow(row, place, rows); !why.isEmpty())
                    return why;
    return {};
}

} // namespace guesswork

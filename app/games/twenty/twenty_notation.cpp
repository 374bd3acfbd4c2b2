#include "games/twenty/twenty_notation.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/items.h"
#include "games/twenty/twenty_game.h"
#include "twenty/hamming.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <limits>

namespace guesswork {
namespace {

int itemCount(const Scene& scene) {
    return static_cast<int>(scene.play.setup.range.size());
}

/// Whether a reader knows what comes after this item, as after 7 or after c.
bool leadsToNext(const Scene& scene, int item) {
    if (!hasNames(scene))
        return scene.play.setup.range.low + item >= 0;
    const QString& name = scene.play.items[item];
    return name.size() == 1 && name[0].unicode() < 128 &&
           scene.play.items[item + 1] == QChar(name[0].unicode() + 1);
}

QStringList partsOf(const Scene& scene, ItemSet items) {
    QStringList parts;
    while (items != 0) {
        const int first = std::countr_zero(items);
        int last = first;
        while (holdsItem(items, last + 1) && leadsToNext(scene, last))
            ++last;
        if (last - first < 2)
            last = first;
        parts << itemName(scene, first) + (last > first ? u'–' + itemName(scene, last) : QString());
        items &= ~firstItems(last + 1);
    }
    return parts;
}

std::optional<int> itemNamed(const Scene& scene, const QString& text) {
    if (!hasNames(scene)) {
        const auto numeral = readingsOf(text).point;
        const auto number = numeral && !text.contains(u',') && !text.contains(u' ')
                                ? numeral->whole()
                                : std::nullopt;
        if (number && scene.play.setup.range.contains(*number))
            return static_cast<int>(*number - scene.play.setup.range.low);
        return {};
    }
    const auto item = findItem(scene.play.items, text);
    return item ? std::optional(static_cast<int>(*item)) : std::nullopt;
}

/// One item, or a run such as "3-7". Empty if it is neither.
ItemSet partNamed(const Scene& scene, const QString& text) {
    if (const auto item = itemNamed(scene, text))
        return onlyItem(*item);
    for (qsizetype dash = 1; dash + 1 < text.size(); ++dash) {
        if (!QStringView(u"-–−－~～").contains(text[dash]))
            continue;
        const auto first = itemNamed(scene, text.left(dash).trimmed());
        const auto last = itemNamed(scene, text.mid(dash + 1).trimmed());
        if (first && last && *first <= *last)
            return firstItems(*last + 1) & ~firstItems(*first);
    }
    return 0;
}

/// The first place in Hamming's code that tells just these items from the rest, and their bit.
std::optional<std::pair<int, int>> bitAsked(const Scene& scene, ItemSet items) {
    const HammingCode code(itemCount(scene));
    for (int place = 1; place <= code.length(); ++place)
        if (const ItemSet ones = code.onesAt(place);
            items == ones || items == (firstItems(itemCount(scene)) & ~ones))
            return std::pair(place, items == ones ? 1 : 0);
    return {};
}

[[noreturn]] void refuseItem(const Scene& scene, const QString& text) {
    constexpr qsizetype mostListed = 8;
    QStringList names = scene.play.items.mid(0, mostListed);
    if (scene.play.items.size() > mostListed)
        names << QStringLiteral("…");
    refuseCall(Text::tr("There is no item “%1”. Choose from %2.")
                   .arg(excerpt(text),
                        hasNames(scene) ? listText(names) : rangeText(scene.play.setup.range)));
}

/// A name may itself hold a sign that parts names, as "C++" does, so the longest reading wins.
ItemSet itemsNamed(const Scene& scene, const QString& text) {
    const auto parts = [&](qsizetype at) {
        return at == text.size() || text[at].isSpace() ||
               QStringView(u"+＋,，;；、").contains(text[at]);
    };
    qsizetype longest = 20; // the digits of any number
    for (const QString& name : scene.play.items)
        longest = std::max(longest, name.size());
    ItemSet items = 0;
    for (qsizetype start = 0; start < text.size();) {
        ItemSet part = 0;
        qsizetype end = std::min(text.size(), start + 2 * longest + 3);
        qsizetype wordEnd = end;
        for (; end > start; --end) {
            if (!parts(end))
                continue;
            wordEnd = end;
            part = partNamed(scene, text.mid(start, end - start));
            if (part != 0)
                break;
        }
        if (part == 0 && !parts(start))
            refuseItem(scene, text.mid(start, wordEnd - start));
        items |= part;
        start = part == 0 ? start + 1 : end;
    }
    if (items == 0)
        refuseCall(Text::tr("A question needs at least one item, as in %1.")
                       .arg(partsOf(scene, firstItems(std::min(2, itemCount(scene)))).join(u'+')));
    return items;
}

} // namespace

bool hasNames(const Scene& scene) {
    return scene.play.items.size() == scene.play.setup.range.size();
}

QString itemName(const Scene& scene, int item) {
    return hasNames(scene) ? scene.play.items[item]
                           : QString::number(scene.play.setup.range.low + item).replace(u'-', u'−');
}

QString setText(const Scene& scene, ItemSet items, qsizetype mostSigns) {
    const QStringList parts = partsOf(scene, items);
    const QString between = listText({{}, {}});
    if (QString whole = parts.join(between); whole.size() <= mostSigns || parts.size() == 1)
        return whole;
    QString text = parts.front();
    for (qsizetype next = 1; text.size() + parts[next].size() + 3 <= mostSigns; ++next)
        text += between + parts[next];
    return text + between + u'…';
}

Value questionAbout(const Scene& scene, ItemSet items) {
    const bool marked = playsHamming(scene.play.strategy) && bitAsked(scene, items);
    return static_cast<Value>(items) | (marked ? hammingMark : 0);
}

QString TwentyNotation::write(const Scene& scene, Use use, Value value, Range /*among*/) const {
    return use == Use::Secret
               ? itemName(scene, static_cast<int>(value - scene.play.setup.range.low))
               : setText(scene, itemsAsked(value), std::numeric_limits<qsizetype>::max());
}

QString TwentyNotation::label(const Scene& scene, Value guess, Range /*among*/) const {
    const ItemSet items = itemsAsked(guess);
    // With four items or fewer, one set can stand for several bits.
    if (const auto bit = (guess & hammingMark) != 0 ? bitAsked(scene, items) : std::nullopt;
        bit && itemCount(scene) > 4 && !scene.teaching.visibility.beginner)
        return Text::tr("bit %1 = %2").arg(bit->first).arg(bit->second);
    if (QString whole = setText(scene, items, 8); !whole.endsWith(u'…'))
        return whole;
    // Sets that begin alike are told apart by their size.
    return setText(scene, items, 0) + QStringLiteral("(%1)").arg(std::popcount(items));
}

QJsonValue TwentyNotation::json(const Scene& scene, Use use, Value value) const {
    const Value low = scene.play.setup.range.low;
    if (use == Use::Secret)
        return hasNames(scene) ? QJsonValue(scene.play.items[value - low])
                               : QJsonValue(qint64{value});
    QJsonArray items;
    for (const int item : itemsIn(itemsAsked(value)))
        items.append(json(scene, Use::Secret, low + item));
    return items;
}

Value TwentyNotation::read(const Scene& scene, Use use, const QString& text) const {
    if (use == Use::Guess)
        return questionAbout(scene, itemsNamed(scene, text.trimmed()));
    const auto item = itemNamed(scene, text.trimmed());
    if (!item)
        refuseItem(scene, text);
    return scene.play.setup.range.low + *item;
}

QStringList TwentyNotation::splitGuesses(const QString& text) const {
    static const QRegularExpression comma(QStringLiteral("[,，;；]"));
    return text.split(comma, Qt::SkipEmptyParts);
}

} // namespace guesswork

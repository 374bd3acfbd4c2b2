#include "games/list/list_game.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "base/typed.h"
#include "game/items.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

QString absentText(const Scene& scene, Count gap) {
    return Text::tr("absent (%1)").arg(gapText(scene, gap));
}

/// A gap by its number, as in "gap 2", or as it is written out.
std::optional<Count> gapNamed(const Scene& scene, const QString& text) {
    static const QRegularExpression numbered(QStringLiteral(R"(^gap (\d+)\**$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    if (const auto match = numbered.match(text); match.hasMatch())
        return readWholeWithin(match.captured(1), {0, scene.play.setup.length});
    if (text.startsWith(Text::tr("absent (%1)").section(u'%', 0, 0)))
        for (Count gap = 0; gap <= scene.play.setup.length; ++gap)
            if (text == absentText(scene, gap))
                return gap;
    return {};
}

Value readTarget(const Scene& scene, const QString& text) {
    const Value secret = secretOfTarget(scene, text);
    if (itemOfSecret(secret))
        return secret;
    if (const auto gap = gapNamed(scene, text.trimmed()))
        return secretOfGap(*gap);
    if (holdsOnlyNumbers(scene))
        readDecimal(text); // A word has no place among numbers, and is surely a slip.
    if (text.trimmed().isEmpty())
        refuseCall(Text::tr("Type a word to look for."));
    return secret;
}

} // namespace

QString ListNotation::write(const Scene& scene, Use use, Value value, Range /*among*/) const {
    if (use == Use::Guess)
        return itemText(scene, value);
    if (const auto index = itemOfSecret(value))
        return itemText(scene, *index);
    return absentText(scene, *gapOfSecret(value));
}

QString ListNotation::label(const Scene& scene, Value guess, Range /*among*/) const {
    constexpr qsizetype longest = 14;
    const QString item = itemText(scene, guess);
    const qsizetype cut =
        longest - (item.size() > longest && item[longest - 1].isLowSurrogate() ? 2 : 1);
    return item.size() > longest ? item.left(cut) + u'…' : item;
}

QString ListNotation::writeSpan(const Scene& scene, Range secrets) const {
    const Range items = itemsAmong(secrets);
    if (items.empty())
        return {};
    const QString first = itemText(scene, items.low);
    return items.size() == 1 ? first : first + u'–' + itemText(scene, items.high);
}

QJsonValue ListNotation::json(const Scene& scene, Use use, Value value) const {
    if (use == Use::Guess)
        return qint64{value};
    if (const auto index = itemOfSecret(value))
        return scene.play.items.isEmpty() ? QString::number(numberedItem(*index))
                                          : scene.play.items[*index];
    QString gap = QStringLiteral("gap %1").arg(*gapOfSecret(value));
    // An item could be called that too.
    while (itemOfSecret(secretOfTarget(scene, gap)))
        gap += u'*';
    return gap;
}

Value ListNotation::read(const Scene& scene, Use use, const QString& text) const {
    if (use == Use::Secret)
        return readTarget(scene, text);
    if (const auto index = itemOfSecret(secretOfTarget(scene, text)))
        return *index;
    refuseCall(Text::tr("“%1” is not in the list. Choose one of its items.").arg(excerpt(text)));
}

Value ListNotation::load(const Scene& scene, Use use, const QString& text) const {
    if (use == Use::Secret || !readingsOf(text).either())
        return read(scene, use, text);
    const Value index = readWholeNumber(text);
    if (index < 0 || index >= scene.play.setup.length)
        refuseCall(complaintOf(Error(Problem::BadGuess, index), scene).sentence);
    return index;
}

QStringList ListNotation::splitGuesses(const QString& text) const {
    return splitItems(text);
}

std::optional<Value> ListNotation::secretNamed(Value guess) const {
    return secretOfItem(guess);
}

} // namespace guesswork

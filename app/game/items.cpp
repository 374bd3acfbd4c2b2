#include "game/items.h"

#include "base/format.h"
#include "base/json_field.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/game_ui.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace guesswork {
namespace {

const QRegularExpression& commas() {
    static const QRegularExpression marks(QStringLiteral("[,，、]"));
    return marks;
}

/// On one line, and with no control character that a view could take for a mark of its own.
QString tidied(QString name) {
    static const QRegularExpression controls(QStringLiteral(R"([\p{Cc}\x{FFFE}\x{FFFF}])"));
    return name.replace(controls, QStringLiteral(" ")).simplified();
}

/// A table of symbols may list a space, a tab or a line's end, which need a sign to be seen.
QString visibleName(const QString& name) {
    if (name.isEmpty() || !name.trimmed().isEmpty())
        return tidied(name);
    return name == u"\t"                                  ? QStringLiteral("⇥")
           : name.contains(u'\n') || name.contains(u'\r') ? QStringLiteral("↵")
                                                          : QStringLiteral("␣");
}

[[noreturn]] void refuseTwice(const QString& name) {
    refuseCall(Text::tr("The item “%1” is there twice. Keep one.").arg(excerpt(name)));
}

/// Letter case tells apart the items of a table, but not those that are typed.
void nameTypedItems(Scene& scene, const QString& text) {
    const QStringList names = splitItems(text);
    QSet<QString> keys;
    for (const QString& name : names) {
        if (keys.contains(itemKey(name)))
            refuseTwice(name);
        keys << itemKey(name);
    }
    nameItems(scene, names);
}

void checkNames(const QStringList& names, Count most) {
    constexpr qsizetype longestName = 100;
    if (names.size() > most)
        refuseCall(Text::tr("This game takes at most %1 items, not %2. Remove some.")
                       .arg(countText(most), countText(names.size())));
    QSet<QString> keys;
    for (const QString& name : names) {
        if (name.isEmpty())
            refuseCall(Text::tr("An item has no name. Name it or remove it."));
        if (name.size() > longestName)
            refuseCall(Text::tr("The item “%1” has more than %2 characters. Shorten it.")
                           .arg(excerpt(name), countText(longestName)));
        const QString key = readingsOf(name).either() ? itemKey(name) : u' ' + name;
        if (keys.contains(key))
            refuseTwice(name);
        keys << key;
    }
}

void loadItems(Scene& scene, const JsonField& json) {
    QStringList names;
    json.forEach([&](const JsonField& item) { names << item.typed(tidied); });
    try {
        if (scene.play.game->secretList.mostNames > 0)
            nameItems(scene, names);
    } catch (const Failure& failure) {
        json.refuse(failure.message());
    }
}

} // namespace

QString itemKey(const QString& name) {
    if (const auto number = readingsOf(name).either())
        return (number->negative && !number->digits.isEmpty() ? "#-" : "#") + number->digits + 'e' +
               QByteArray::number(number->digits.isEmpty() ? 0 : number->exponent);
    return u' ' + plainForm(name).simplified().toCaseFolded();
}

std::optional<qsizetype> findItem(const QStringList& items, const QString& name) {
    qsizetype index = items.indexOf(visibleName(name.isEmpty() ? QStringLiteral(" ") : name));
    if (index < 0)
        index = std::ranges::find(items, itemKey(name), itemKey) - items.begin();
    return index < items.size() ? std::optional(index) : std::nullopt;
}

QStringList splitItems(const QString& text) {
    static const QRegularExpression semicolons(QStringLiteral("[;；\n\r\t]"));
    static const QRegularExpression thousands(QStringLiteral(R"(\d,0\d\d\b)"));
    const QString line = text.trimmed();
    QStringList items = line.contains(semicolons)  ? line.split(semicolons)
                        : line.contains(thousands) ? listItems(line)
                        : line.contains(commas())  ? line.split(commas())
                                                   : line.simplified().split(u' ');
    std::ranges::transform(items, items.begin(), tidied);
    items.removeAll(QString());
    return items;
}

QString itemsText(const QStringList& items) {
    if (items.isEmpty())
        return QStringLiteral("");
    if (items.size() == 1 && splitItems(items.front()) != items)
        return items.front() + u';';
    return items.join(items.filter(commas()).isEmpty() ? u", " : u"; ");
}

bool nameItems(Scene& scene, QStringList names, std::vector<double> weights) {
    const SecretList& secretList = scene.play.game->secretList;
    std::ranges::transform(names, names.begin(), visibleName);
    checkNames(names, secretList.mostNames);
    scene.play.items = names;
    if (names.isEmpty())
        return false;
    if (secretList.order) {
        const std::vector<qsizetype> order = secretList.order(names);
        const std::vector<double> given = weights;
        for (qsizetype index = 0; index < names.size(); ++index) {
            scene.play.items[index] = names.at(order[index]);
            if (!given.empty())
                weights[index] = given[order[index]];
        }
    }
    secretList.resize(scene.play.setup, names.size());
    if (!weights.empty())
        scene.play.setup.odds = {.kind = OddsKind::Weights, .weights = std::move(weights)};
    else if (scene.play.setup.odds.kind == OddsKind::Weights)
        scene.play.setup.odds.weights.resize(static_cast<std::size_t>(names.size()), 1);
    return scene.play.items != names;
}

QString reorderedNotice() {
    return Text::tr("The items were not in order, so they have been sorted.");
}

QString weightsText(const std::vector<double>& weights) {
    constexpr std::size_t mostShown = 1000;
    if (weights.empty() || weights.size() > mostShown)
        return QStringLiteral("");
    QStringList texts;
    for (const double weight : weights)
        texts << QString::number(weight, 'g', QLocale::FloatingPointShortest);
    return texts.join(QStringLiteral(", "));
}

void fitToWeights(Scene& scene) {
    if (scene.play.items.isEmpty())
        scene.play.game->secretList.resize(scene.play.setup,
                                           std::ssize(scene.play.setup.odds.weights));
}

GameOption itemsOption() {
    return {"items",
            "A,B,C",
            QT_TRANSLATE_NOOP("Phrase", "the items: numbers or words"),
            GameOption::Scope::Heading,
            nameTypedItems,
            loadItems,
            [](const Scene& scene) {
                return scene.play.items.isEmpty() ? QJsonValue()
                                                  : QJsonArray::fromStringList(scene.play.items);
            },
            GameOption::TextField{QT_TRANSLATE_NOOP("Phrase", "Items"),
                                  [](const Scene& scene) { return itemsText(scene.play.items); },
                                  QT_TRANSLATE_NOOP("Phrase", "ant, bee, cat…")},
            [](const Scene& scene, const QString& text) {
                return scene.play.items == splitItems(text) ? QString() : reorderedNotice();
            }};
}

} // namespace guesswork

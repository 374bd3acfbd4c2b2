#include "games/list/sorted_list.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/items.h"
#include "list/facts.h"

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

/// Exact, since two items may differ only past the digits of a double.
bool isLess(const Numeral& one, const Numeral& other) {
    const auto sign = [](const Numeral& number) {
        return number.digits.isEmpty() ? 0 : (number.negative ? -1 : 1);
    };
    const auto size = [](const Numeral& number) {
        return std::pair(number.digits.size() + number.exponent, number.digits.toStdString());
    };
    if (sign(one) != sign(other) || sign(one) == 0)
        return sign(one) < sign(other);
    return one.negative ? size(other) < size(one) : size(one) < size(other);
}

/// Where a name stands. It does not depend on the language, so a lesson's indices hold everywhere.
class Place {
public:
    explicit Place(const QString& name) : number_(readingsOf(name).either()) {
        if (number_)
            return;
        key_ = itemKey(name);
        letters_ = key_.normalized(QString::NormalizationForm_D);
        letters_.removeIf([](QChar symbol) { return symbol.isMark(); });
    }

    bool operator<(const Place& other) const {
        if (number_ && other.number_)
            return isLess(*number_, *other.number_);
        return std::tie(letters_, key_) < std::tie(other.letters_, other.key_);
    }

private:
    std::optional<Numeral> number_;
    QString letters_; ///< without accents; empty for a number
    QString key_;
};

} // namespace

QString itemText(const Scene& scene, Count index) {
    return scene.play.items.isEmpty() ? digitsText(numberedItem(index))
                                      : scene.play.items.at(index);
}

QString gapText(const Scene& scene, Count gap) {
    if (scene.play.setup.length == 0)
        return Text::tr("the list is empty");
    if (gap == 0)
        return Text::tr("before %1").arg(itemText(scene, 0));
    if (gap == scene.play.setup.length)
        return Text::tr("after %1").arg(itemText(scene, gap - 1));
    return Text::tr("between %1 and %2").arg(itemText(scene, gap - 1), itemText(scene, gap));
}

bool holdsOnlyNumbers(const Scene& scene) {
    return scene.play.items.isEmpty() || readingsOf(scene.play.items.back()).either();
}

std::vector<qsizetype> sortedOrder(const QStringList& names) {
    const std::vector<Place> places(names.begin(), names.end());
    std::vector<qsizetype> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, [&](qsizetype one, qsizetype other) { return places[one] < places[other]; });
    return order;
}

Value secretOfTarget(const Scene& scene, const QString& target) {
    // Two items may differ only in letter case, and so share a place.
    if (const qsizetype index = scene.play.items.indexOf(target); index >= 0)
        return secretOfItem(index);
    const Place place(target);
    Range left{0, scene.play.setup.length - 1};
    while (!left.empty()) {
        const Count mid = left.midpoint();
        if (const Place item(itemText(scene, mid)); item < place)
            left.low = mid + 1;
        else if (place < item)
            left.high = mid - 1;
        else
            return secretOfItem(mid);
    }
    return secretOfGap(left.low);
}

} // namespace guesswork

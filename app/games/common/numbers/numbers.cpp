#include "games/common/numbers/numbers.h"

#include "base/numeral.h"
#include "base/typed.h"
#include "game/scores.h"
#include "shared/referee.h"

#include <algorithm>
#include <set>

namespace guesswork {

QString NumberNotation::write(const Scene&, Use, Value value, Range among) const {
    return briefNumberText(value, among);
}

Value NumberNotation::read(const Scene& scene, Use use, const QString& text) const {
    const Value value = readWholeNumber(text);
    if ((use == Use::Secret ? isSecret : isGuess)(scene.play.setup, value))
        return value;
    const Error error(use == Use::Secret ? Problem::BadSecret : Problem::BadGuess, value,
                      scene.play.setup.range);
    refuseCall(complaintOf(error, scene).sentence);
}

QStringList NumberNotation::splitGuesses(const QString& text) const {
    return listItems(text);
}

std::vector<Setup> NumberMaths::growingSetups(Setup setup) const {
    return doublingSetups(std::move(setup), 1000, 0);
}

std::vector<Setup> doublingSetups(Setup setup, Count most, Count mostInDetail) {
    std::set<Count> sizes{most};
    for (Count power = 2; power <= most; power *= 2) {
        sizes.insert(power);
        if (power < mostInDetail)
            sizes.insert({std::max<Count>(power - 1, 2), power + 1});
    }
    std::vector<Setup> setups;
    for (const Count size : sizes) {
        setup.range = {1, size};
        setups.push_back(setup);
    }
    return setups;
}

QString numberPattern(const Setup& setup) {
    const bool thousands = std::max(setup.range.high, -setup.range.low) >= 1000;
    return QStringLiteral(R"(((?:(?<![0-9A-Za-z-])[-−])?(?:%1[0-9]+)(?:\.[0-9]+)?))")
        .arg(thousands ? "[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|" : "");
}

} // namespace guesswork

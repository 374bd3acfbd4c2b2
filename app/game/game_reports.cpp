#include "game/game_reports.h"

#include "base/text.h"
#include "game/notation.h"

namespace guesswork {

QStringList GameReports::closingLines(const OneGame& played) const {
    if (!played.secret)
        return {};
    return {Text::tr("The secret is %1.").arg(secretText(played.scene, *played.secret))};
}

QString GameReports::noWorstText(const Setup& /*setup*/) const {
    return Text::tr("out of reach");
}

} // namespace guesswork

#include "games/common/questions/questions.h"

#include "base/format.h"
#include "base/text.h"

namespace guesswork {

QString asking(const Reasoning& why, const QString& reason) {
    return joined(Text::tr("Is it greater than %1?").arg(why.guess), reason);
}

Labels GreaterThanWords::labels(const Scene& scene) const {
    Labels labels = NumberWords::labels(scene);
    labels.guessEntry = Text::tr("Greater than…");
    labels.guessColumn = Text::tr("Greater than");
    labels.guessInTree = Text::tr("greater than %1?");
    return labels;
}

QString GreaterThanWords::clash(const Scene& /*scene*/, std::span<const Turn> turns) const {
    return Text::tr("No number in the range fits these answers: %1.").arg(claimsOf(turns));
}

QString GreaterThanWords::claimsOf(std::span<const Turn> turns) {
    QStringList claims;
    for (const Turn turn : turns)
        claims << (turn.answer == Answer::Yes ? Text::tr("greater than %1")
                                              : Text::tr("not greater than %1"))
                      .arg(numberText(turn.guess));
    return listText(claims);
}

} // namespace guesswork

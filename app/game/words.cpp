#include "game/words.h"

#include "base/format.h"
#include "base/text.h"

namespace guesswork {

QString Words::standing(const Scene& /*scene*/, const QString& rival, std::optional<Count> left,
                        double /*bitsLeft*/) const {
    return Text::tr("%1 has %2 left")
        .arg(rival, emphasised(left ? shortCountText(*left) : Text::tr("many")));
}

} // namespace guesswork

#include "model/race_text.h"

#include "base/format.h"
#include "base/sentence.h"
#include "base/text.h"
#include "game/scores.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

QString raceText(const Frame& frame) {
    const std::vector<Line>& lines = *frame.lines;
    const auto titleOf = [&](const Line& line) {
        return frame.engine->contenders[&line - lines.data()].info->title.text();
    };
    if (frame.beat() == 0 && frame.awaiting() != Awaiting::Nothing) {
        const QString standing = frame.figures && frame.shows(Figure::Exact)
                                     ? frame.ui().maths.besideYardstick(frame)
                                     : QString();
        return joined(frame.scene->play.responder == Responder::Adversary
                          ? Text::tr("Each strategy meets the adversary.")
                          : Text::tr("All strategies look for the same secret."),
                      joined(standing.isEmpty() ? standing : Text::tr("%1.").arg(standing),
                             frame.scene->teaching.note.isEmpty() && !frame.scene->view.isStill
                                 ? Text::tr("Press Space to begin.")
                                 : QString()));
    }
    if (frame.awaiting() == Awaiting::Nothing) {
        for (const Line& line : lines)
            if (const auto named = line.position()->found(); line.secret && named != line.secret)
                return Text::
                    tr("%1 named %2, but the secret was %3. Repeat it, to see how rare that is.")
                        .arg(titleOf(line), secretText(*frame.scene, named.value_or(0)),
                             emphasised(secretText(*frame.scene, *line.secret)));
        const Line& winner = *std::ranges::min_element(lines, {}, &Line::score);
        const QString score = scoreText(*frame.scene, winner.score());
        if (std::ranges::count(lines, winner.score(), &Line::score) > 1)
            return Text::tr("A tie, with a score of %1. One game proves little, so repeat it.")
                .arg(emphasised(score));
        return Text::tr("%1 wins, with a score of %2. One game proves little, so repeat it.")
            .arg(emphasised(titleOf(winner)), score);
    }
    const bool inDoubt = endsInDoubt(frame.setup().game);
    QStringList parts;
    for (const Line& line : lines) {
        const auto left = line.position()->remaining();
        if (line.isOver())
            parts << Text::tr("%1 is done").arg(titleOf(line));
        else if (const PlayedTurn* turn = line.openGuess())
            parts << Text::tr("%1 tries %2")
                         .arg(titleOf(line),
                              emphasised(guessLabel(*frame.scene, turn->move.guess)));
        else if (!frame.shows(Figure::Left) || (inDoubt && !frame.shows(Figure::Bits)))
            parts << Text::tr("%1 goes on").arg(titleOf(line));
        else if (inDoubt)
            parts << Text::tr("%1 has %2 bits to go")
                         .arg(titleOf(line), emphasised(bitsText(line.bitsLeft)));
        else
            parts << Text::tr("%1 has %2 left")
                         .arg(titleOf(line),
                              emphasised(left ? shortCountText(*left) : Text::tr("many")));
    }
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace guesswork

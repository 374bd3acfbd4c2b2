#include "model/race_text.h"

#include "base/format.h"
#include "base/sentence.h"
#include "base/text.h"
#include "game/scores.h"

#include <algorithm>

namespace guesswork {
namespace {

QString resultText(const Frame& frame) {
    const std::vector<Line>& lines = *frame.lines;
    const std::vector<Contender>& contenders = frame.engine->contenders;
    const Score lowest = std::ranges::min_element(lines, {}, &Line::score)->score();
    QStringList leaders;
    for (std::size_t rival = 0; rival < lines.size(); ++rival)
        if (lines[rival].score() == lowest)
            leaders << emphasised(strategyTitle(*frame.scene, contenders[rival].info->name));
    const QString score = scoreText(*frame.scene, lowest);
    const QString last = leaders.takeLast();
    const bool alwaysSo =
        racesAdversary(*frame.scene) && std::ranges::all_of(contenders, [](const Contender& each) {
            return each.strategy->isFixed();
        });
    return joined(
        leaders.isEmpty()
            ? Text::tr("%1 wins, with a score of %2.").arg(last, score)
            : Text::tr("%1 and %2 tie, with a score of %3.").arg(listText(leaders), last, score),
        alwaysSo ? Text::tr("Against the adversary, every game goes this way.")
                 : Text::tr("One game proves little, so repeat it."));
}

QString progressText(const Frame& frame, const Line& line, const QString& rival) {
    const Scene& scene = *frame.scene;
    if (line.isOver())
        return Text::tr("%1 is done").arg(rival);
    if (const PlayedTurn* turn = line.openGuess())
        return Text::tr("%1 tries %2").arg(rival, emphasised(guessLabel(scene, turn->move.guess)));
    QString standing =
        frame.shows(Figure::Left)
            ? frame.ui().words.standing(scene, rival, line.position()->remaining(), line.bitsLeft)
            : QString();
    const PlayedTurn* last = line.lastAnswered();
    if (!standing.isEmpty() || !last)
        return standing;
    return Text::tr("%1 tried %2: %3")
        .arg(rival, guessLabel(scene, last->move.guess),
             emphasised(answerText(scene, last->turn().answer)));
}

} // namespace

QString raceText(const Frame& frame) {
    const std::vector<Line>& lines = *frame.lines;
    const auto titleOf = [&](const Line& line) {
        return strategyTitle(*frame.scene,
                             frame.engine->contenders[&line - lines.data()].info->name);
    };
    if (frame.beat() == 0 && frame.awaiting() != Awaiting::Nothing) {
        const QString standing = frame.figures && frame.shows(Figure::Exact)
                                     ? frame.ui().maths.besideYardstick(frame)
                                     : QString();
        return joined(frame.scene->play.responder == Responder::Adversary
                          ? Text::tr("Each strategy meets the adversary.")
                          : Text::tr("All strategies look for the same secret."),
                      joined(standing.isEmpty() ? standing : Text::tr("%1.").arg(standing),
                             frame.scene->teaching.note.isEmpty() && !frame.isForHandout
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
        return resultText(frame);
    }

    QStringList parts;
    for (const Line& line : lines)
        parts << progressText(frame, line, titleOf(line));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace guesswork

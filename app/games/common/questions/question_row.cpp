#include "games/common/questions/question_row.h"

#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

int paintQuestions(const Canvas& canvas, const QRectF& body, const BoardInput& input,
                   const QString& falseOne) {
    const Line& line = input.line();
    std::vector<std::size_t> lies;
    const auto proven = input.frame.ui().maths.provenSecret(*line.position());
    const auto secret = proven ? proven : line.secret;
    if (secret && line.isOver() && input.frame.shows(Figure::Sentence))
        lies = liesTold(*input.frame.engine->game, line.answeredTurns(), *secret);
    const Canvas small = canvas.scaled(0.9);
    const auto textOf = [&](std::size_t index) {
        const Move& move = line.turns[index]->move;
        const QString text =
            QStringLiteral("%1:  %2 %3")
                .arg(QString::number(index + 1), guessLabel(*input.frame.scene, move.guess),
                     answerText(*input.frame.scene, *move.answer));
        return std::ranges::count(lies, index) > 0 ? falseOne.arg(text) : text;
    };
    const auto widthOf = [&](std::size_t index) {
        return small.width(textOf(index), {TextSize::body, {}, QFont::Bold}) + 1.1 * small.em;
    };
    const std::size_t all = line.answersShown();
    const std::size_t end = all - std::min<std::size_t>(input.scrolledBack, all > 0 ? all - 1 : 0);
    std::size_t first = end;
    for (double room = body.width() - 1.2 * canvas.em; first > 0 && widthOf(first - 1) <= room;)
        room -= widthOf(--first);

    double x = body.left();
    const double y = body.top() + 0.85 * canvas.em;
    if (first > 0)
        x = canvas
                .label({x, y}, QStringLiteral("… "), {TextSize::label, canvas.colors.muted},
                       Qt::AlignLeft)
                .right();
    for (std::size_t index = first; index < end; ++index) {
        const bool wrong = clashes(line, index) || std::ranges::count(lies, index) > 0;
        paintChip(small, {x + widthOf(index) / 2, y}, textOf(index),
                  wrong ? ChipLook::Wrong : ChipLook::Taken, body);
        x += widthOf(index);
    }
    return static_cast<int>(first + all - end);
}

} // namespace guesswork

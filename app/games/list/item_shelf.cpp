#include "games/list/item_shelf.h"

#include "base/format.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"
#include "panels/cells.h"

#include <algorithm>

namespace guesswork {
namespace {

CellLook lookOnShelf(const Line& line, Count index) {
    for (std::size_t turn = line.guessesShown(); turn-- > 0;)
        if (line.turns[turn]->move.guess == index)
            return turn >= line.answersShown() || line.turns[turn]->turn().answer == Answer::Correct
                       ? CellLook::Now
                       : CellLook::Looked;
    return itemsAmong(line.position()->span()).contains(index) ? CellLook::Possible
                                                               : CellLook::RuledOut;
}

} // namespace

double paintItemShelf(const Canvas& canvas, const QRectF& room, const BoardInput& input,
                      double itemWidth) {
    const double em = canvas.em;
    const Count length = input.frame.setup().length;
    const Count fitting = std::max(1, static_cast<int>(room.width() / (1.15 * itemWidth + em / 2)));
    const Count lines = (length + fitting - 1) / fitting;
    const double pitch = 3.1 * em;
    const double height = static_cast<double>(lines) * pitch + Spacing::gap * em;
    if (height > 0.55 * room.height())
        return 0;
    const Count across = (length + lines - 1) / lines;
    const double width = room.width() / static_cast<double>(across);
    for (Count index = 0; index < length; ++index) {
        const Count line = index / across;
        const QRectF cell(room.left() + static_cast<double>(index % across) * width,
                          room.top() + static_cast<double>(line) * pitch,
                          width - Spacing::hair * em, 1.75 * em);
        paintCell(canvas, cell, itemText(*input.frame.scene, index),
                  lookOnShelf(input.line(), index));
        canvas.label({cell.center().x(), cell.bottom() + 0.6 * em}, numberText(index),
                     {TextSize::tick, canvas.colors.muted});
    }
    return height;
}

} // namespace guesswork

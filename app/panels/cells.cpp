#include "panels/cells.h"

#include <algorithm>

namespace guesswork {

void paintCell(const Canvas& canvas, const QRectF& cell, const QString& text, CellLook look) {
    const Colors& colors = canvas.colors;
    const double height = cell.height() / canvas.em;
    const double least = std::min(canvas.leastSize(), 0.75 * height);
    Type type{std::max(least, std::min(1.15, 0.62 * height)), colors.onStrong, QFont::Bold};
    QColor fill = look == CellLook::Now     ? colors.orange
                  : look == CellLook::Found ? colors.blue
                                            : colors.red;
    if (look == CellLook::Possible || look == CellLook::RuledOut) {
        fill = look == CellLook::Possible ? colors.paleBlue : colors.paleGrey;
        type.color = look == CellLook::Possible ? colors.ink : colors.muted;
        type.weight = QFont::Normal;
    } else if (look == CellLook::Looked) {
        fill = colors.card;
        type.color = colors.ink;
    }
    canvas.box(cell, fill, std::min(Spacing::tight * canvas.em, cell.width() / 3),
               look == CellLook::Looked ? colors.blue : QColor(), canvas.em / 10);
    const double margin = Spacing::hair * canvas.em / 2;
    if (!text.isEmpty())
        canvas.text(cell.adjusted(margin, 0, -margin, 0), text, type, Qt::AlignHCenter);
}

} // namespace guesswork

#include "panels/review_panel.h"

#include "game/scores.h"
#include "panels/review_words.h"

#include <QWheelEvent>

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

constexpr qsizetype wordColumns = 4;

} // namespace

ReviewPanel::ReviewPanel(Classroom& room, const Look& look) : Panel(PanelId::Review, room, look) {
    setObjectName("review");
}

void ReviewPanel::refresh() {
    scrolledBack_ = 0;
    setHeading(tr("Skill or luck?"), figures().empty() ? QString() : frame().ui().review.unit(),
               verdict());
}

std::vector<Review::Column> ReviewPanel::figures() const {
    return frame().ui().review.columns(frame(), body().width() > 45 * em());
}

QStringList ReviewPanel::rowOf(std::size_t turn) const {
    const PlayedTurn& played = *frame().line().turns[turn];
    QStringList cells{QString::number(turn + 1), guessLabel(*frame().scene, played.move.guess),
                      skillWord(frame(), played), frame().ui().review.luck(frame(), played)};
    for (const Review::Column& column : figures())
        cells << column.cell(played);
    std::ranges::replace(cells, QString(), QStringLiteral("–"));
    return cells;
}

QString ReviewPanel::footnote() const {
    const QString ai = reviewBesideAi(frame());
    return ai.isEmpty() && !figures().empty() ? frame().ui().review.key(frame()) : ai;
}

QString ReviewPanel::verdict() const {
    return joined(frame().ui().review.summary(frame()), footnote());
}

void ReviewPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const Colors& colors = canvas.colors;
    const auto paintWords = [&](const QString& words, const Type& type, Qt::Alignment edge) {
        const double height =
            words.isEmpty()
                ? 0
                : std::min(body.height() / 4, canvas.paragraphHeight(body.width(), words, type));
        canvas.paragraph({body.left(), edge == Qt::AlignTop ? body.top() : body.bottom() - height,
                          body.width(), height},
                         words, type, Qt::AlignLeft | edge);
        return height;
    };
    double y = body.top() + paintWords(frame().ui().review.summary(frame()),
                                       {TextSize::title, colors.ink, QFont::Medium}, Qt::AlignTop);
    const double bottom =
        body.bottom() - paintWords(footnote(), {TextSize::summary, colors.ink}, Qt::AlignBottom);

    const double pitch = Spacing::row * canvas.em;
    QStringList heads{QString(), tr("guess"), tr("the guess was"), tr("the answer was")};
    QStringList totals{QString(), tr("in all"), QString(), QString()};
    std::vector<double> widths{1.5, 5, 7, 7.5};
    for (const Review::Column& column : figures()) {
        heads << column.head;
        totals << column.total;
        widths.push_back(column.width);
    }
    const double total = std::reduce(widths.begin(), widths.end());
    const auto paintCells = [&](const QStringList& cells, const Type& type) {
        double left = body.left();
        for (qsizetype cell = 0; cell < cells.size(); ++cell) {
            Type toned = type;
            if (cell >= wordColumns)
                toned.color = cells[cell].startsWith(u'+')   ? colors.rivals[2]
                              : cells[cell].startsWith(u'−') ? colors.red
                                                             : colors.muted;
            const double width = body.width() * widths[cell] / total;
            canvas.text({left, y, width - Spacing::hair * canvas.em, pitch}, cells[cell], toned,
                        cell >= wordColumns ? Qt::AlignRight : Qt::AlignLeft);
            left += width;
        }
    };
    const auto paintRow = [&](const QStringList& cells, const Type& type) {
        paintCells(cells, type);
        y += pitch;
        canvas.line({body.left(), y}, {body.right(), y}, colors.paleGrey);
    };
    // Heads that are too wide for their columns take a second line.
    const Type headType{TextSize::note, colors.muted};
    QStringList upper;
    for (qsizetype cell = 0; cell < heads.size(); ++cell) {
        const bool fits = canvas.width(heads[cell], {canvas.leastSize()}) <=
                          body.width() * widths[cell] / total - Spacing::hair * canvas.em;
        upper << (fits ? QString() : heads[cell].section(u' ', 0, -2));
        if (!upper.back().isEmpty())
            heads[cell] = heads[cell].section(u' ', -1);
    }
    if (!upper.join(QString()).isEmpty()) {
        paintCells(upper, headType);
        y += canvas.em;
    }
    paintRow(heads, headType);
    if (frame().line().answersShown() == 0) {
        canvas.paragraph({body.left(), y, body.width(), bottom - y},
                         tr("Each guess gets a row here once it is answered."),
                         {TextSize::body, colors.muted});
        return;
    }

    const bool summed = heads.size() > wordColumns;
    const auto rows = static_cast<int>(frame().line().answersShown());
    const int shown =
        std::min(rows, std::max(1, static_cast<int>((bottom - y) / pitch) - (summed ? 1 : 0)));
    rowsHidden_ = rows - shown;
    const int first = rowsHidden_ - std::min(scrolledBack_, rowsHidden_);
    canvas.scrollMark({body.left(), y, body.width(), shown * pitch}, first, shown, rows);
    for (int row = first; row < first + shown; ++row)
        paintRow(rowOf(row), {TextSize::body, colors.ink});
    if (summed && y + pitch <= bottom)
        paintRow(totals, {TextSize::body, colors.ink, QFont::Bold});
}

void ReviewPanel::wheelEvent(QWheelEvent* event) {
    scrolledBack_ = std::clamp(scrolledBack_ + event->angleDelta().y() / 120, 0, rowsHidden_);
    update();
}

} // namespace guesswork

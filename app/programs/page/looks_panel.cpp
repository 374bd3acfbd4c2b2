#include "programs/page/looks_panel.h"

#include "base/format.h"
#include "panels/cells.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"

#include <QtMath>

#include <algorithm>

namespace guesswork {

LooksPanel::LooksPanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::Looks, "looks", room, marking, look) {}

void LooksPanel::refresh() {
    rows_.clear();
    pointers_.clear();
    if (!shownRun().program)
        return;
    const GamePtr& game = shownRun().program->game;
    onALine_ = looksAlongALine(shownRun());
    const Replay replay(shownRun());
    const Count beat = beatOnShow(scene());
    const Replay::Moment& moment = replay.at(beat);
    ended_ = shownRun().result() && beat >= replay.lastBeat();
    rows_ = lookRows(shownRun(), beat);
    if (moment.step && !game)
        pointers_ = pointersAt(*shownRun().trace, *moment.step);
    const QString target = targetText(shownRun(), shownRun().tried.target);
    if (game)
        setHeading(tr("The game"), tr("the secret is %1").arg(target));
    else
        setHeading(tr("The list"), tr("looking for %1").arg(target));
}

QRectF LooksPanel::cellOf(const QRectF& row, Value index) const {
    // A pointer may stand one place outside the list.
    const int length = shownRun().tried.length;
    const double width = std::min(row.width() / (length + 2), 3.2 * row.height());
    return {row.center().x() + (static_cast<double>(index) - length / 2.0) * width, row.top(),
            width, row.height()};
}

void LooksPanel::paintList(const Canvas& canvas, const QRectF& place, const LookRow& row) const {
    const Colors& colors = canvas.colors;
    const Case& tried = shownRun().tried;
    const bool last = ended_ && &row == &rows_.back();
    const double size = std::clamp(0.56 * place.height() / canvas.em, 0.85, 1.5);
    const double gap = std::min(0.14 * canvas.em, cellOf(place, 0).width() / 14);
    const bool roomy =
        cellOf(place, 0).width() > 0.8 * canvas.width(numberText(itemAt(tried.length)), {size});
    const Canvas larger = canvas.scaled(std::max(1.0, size / 1.15));
    const auto paint = [&](Value index) {
        const bool looked = index == row.look;
        const QString text = roomy || looked ? numberText(itemOf(tried, index)) : QString();
        QRectF cell = cellOf(place, index).adjusted(gap, 0.1 * canvas.em, -gap, -0.1 * canvas.em);
        if (const double lack =
                canvas.width(text, {size}) + Spacing::gap * canvas.em - cell.width();
            looked && !roomy && lack > 0)
            cell.adjust(-lack / 2, 0, lack / 2, 0);
        CellLook look = row.left.contains(index) ? CellLook::Possible : CellLook::RuledOut;
        if (looked)
            look = row.now ? CellLook::Now : CellLook::Looked;
        else if (last && index == tried.index())
            look = CellLook::Found;
        paintCell(larger, cell, text, look);
    };
    for (Value index = 0; index < tried.length; ++index) {
        if (index != row.look)
            paint(index);
    }
    if (row.look)
        paint(*row.look);
    if (tried.length == 0)
        canvas.text(place, tr("The list is empty."), {size, colors.muted}, Qt::AlignHCenter);
}

void LooksPanel::paintPointers(const Canvas& canvas, const QRectF& row) const {
    const double y = row.bottom() + 0.8 * canvas.em;
    const Type named{std::clamp(0.5 * row.height() / canvas.em, 0.9, 1.2), canvas.colors.orange,
                     QFont::DemiBold};
    const QMarginsF clear = QMarginsF(1, 0, 1, 0) * Spacing::hair * canvas.em;
    std::vector<QRectF> taken;
    for (const auto& [index, names] : pointers_) {
        const QString text = excerpt(names.join(QStringLiteral(", ")));
        QRectF place = canvas.place({cellOf(row, index).center().x(), y}, text, named) + clear;
        if (!taken.empty())
            place.moveLeft(std::max(place.left(), taken.back().right()));
        taken.push_back(place);
        if (index < 0 || index == shownRun().tried.length)
            canvas.box(cellOf(row, index) - QMarginsF(1, 1, 1, 1) * Spacing::hair * canvas.em, {},
                       Spacing::tight * canvas.em, canvas.colors.grey);
    }
    double limit = body().right() + Spacing::gap * canvas.em;
    auto pointer = pointers_.rbegin();
    for (auto place = taken.rbegin(); place != taken.rend(); ++place, ++pointer) {
        place->moveRight(std::min(place->right(), limit));
        limit = place->left();
        canvas.label(place->center(), excerpt(pointer->second.join(QStringLiteral(", "))), named);
    }
    const Type plain{TextSize::label, canvas.colors.muted};
    for (Value index = 0; index < shownRun().tried.length; ++index) {
        const QPointF anchor(cellOf(row, index).center().x(), y);
        const QRectF place = canvas.place(anchor, numberText(index), plain) + clear;
        if (std::ranges::none_of(taken, [&](const QRectF& one) { return one.intersects(place); }))
            taken.push_back(canvas.label(anchor, numberText(index), plain) + clear);
    }
}

void LooksPanel::paintExchange(const Canvas& canvas, const QRectF& place,
                               const LookRow& row) const {
    const Colors& colors = canvas.colors;
    const double size = std::clamp(0.5 * place.height() / canvas.em, 0.9, 1.2);
    const auto part = [&](double from, double to) {
        const double width = place.width() * (onALine_ ? 1 : 1.6);
        return QRectF(place.left() + from * width, place.top(), (to - from) * width,
                      place.height());
    };
    canvas.text(
        part(0, row.reply.isEmpty() ? 0.62 : 0.43), row.said,
        {size, row.now ? colors.orange : colors.ink, row.now ? QFont::Bold : QFont::Normal});
    canvas.text(part(0.45, 0.6), row.reply, {size, colors.blue, QFont::DemiBold});
    if (!onALine_)
        return;
    const Range range = shownRun().program->game->setup().range;
    const QRectF bar = part(0.64, 0.98).adjusted(0, place.height() / 4, 0, -place.height() / 4);
    const auto xOf = [&](Value number) {
        const double share =
            static_cast<double>(number - range.low) / static_cast<double>(range.size());
        return bar.left() + std::clamp(share, 0.0, 1.0) * bar.width();
    };
    canvas.box(bar, colors.paleGrey, Spacing::hair * canvas.em);
    canvas.box({QPointF(xOf(row.left.low), bar.top()),
                QPointF(std::max(xOf(row.left.high + 1), xOf(row.left.low) + 2), bar.bottom())},
               blend(colors.paleBlue, colors.blue, 0.25));
    if (!row.look)
        return;
    const double x = (xOf(*row.look) + xOf(*row.look + 1)) / 2;
    const double reach = Spacing::hair * canvas.em;
    if (range.contains(*row.look))
        canvas.line({x, bar.top() - reach}, {x, bar.bottom() + reach},
                    row.now ? colors.orange : colors.blue, reach);
    else
        canvas.label({x, bar.center().y()},
                     *row.look < range.low ? QStringLiteral("←") : QStringLiteral("→"),
                     {size, colors.red, QFont::Bold});
}

void LooksPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (rows_.empty())
        return;
    const bool plays = shownRun().program->game != nullptr;
    const double height = body.height() - (plays ? 0 : Spacing::row * canvas.em);
    const auto all = static_cast<int>(rows_.size());
    const int shown = std::clamp(static_cast<int>(height / (1.35 * canvas.em)), 1, all);
    const double pitch =
        std::min(height / std::max(shown, std::min(4, qFloor(height / canvas.em))), 3 * canvas.em);
    QRectF place(body.left() + 1.7 * canvas.em, body.top(), body.width() - 1.7 * canvas.em, pitch);
    for (int index = all - shown; index < all; ++index) {
        const LookRow& row = rows_[index];
        place.moveTop(body.top() + (index - all + shown) * pitch);
        if (row.look)
            canvas.label({body.left(), place.center().y()}, QString::number(index + 1),
                         {TextSize::label, row.now ? canvas.colors.ink : canvas.colors.muted,
                          row.now ? QFont::Bold : QFont::Normal},
                         Qt::AlignLeft);
        if (plays)
            paintExchange(canvas, place, row);
        else
            paintList(canvas, place, row);
    }
    if (!plays)
        paintPointers(canvas, place);
}

} // namespace guesswork

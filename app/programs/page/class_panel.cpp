#include "programs/page/class_panel.h"

#include "base/format.h"
#include "programs/judging/verdict_text.h"

#include <QKeyEvent>

#include <algorithm>

namespace guesswork {

ClassPanel::ClassPanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(PanelId::Review, "class", room, marking, look) {
    setFocusPolicy(Qt::TabFocus);
}

void ClassPanel::addGroup(std::optional<Verdict> verdict, QStringList& spoken) {
    std::vector<Row> group;
    for (std::size_t index = 0; index < marking_.entries().size(); ++index) {
        const std::optional<Judgement>& judgement = marking_.entries()[index].judged->judgement;
        if (verdict == (judgement ? std::optional(judgement->verdict()) : std::nullopt))
            group.push_back({marking_.titleOf(index),
                             judgement && judgement->worst && !marking_.showsNames()
                                 ? tr("worst %1").arg(countText(*judgement->worst))
                                 : QString(),
                             index});
    }
    if (group.empty())
        return;
    spoken << QStringLiteral("%1 · %2")
                  .arg(verdict ? verdictTitle(*verdict) : tr("Not run"))
                  .arg(group.size());
    rows_.push_back({.text = (verdict ? verdictSign(*verdict) + u' ' : QString()) + spoken.back(),
                     .verdict = verdict.value_or(Verdict::Unclear)});
    rows_.insert(rows_.end(), group.begin(), group.end());
}

void ClassPanel::refresh() {
    rows_.clear();
    QStringList spoken;
    for (const auto& verdict : verdictNames)
        addGroup(verdict.value, spoken);
    addGroup({}, spoken);
    const int row = rowOf(marking_.selected());
    const bool moved = std::exchange(followed_, row) != row;
    first_ = firstRowFor(first_, rowsShown(), static_cast<int>(rows_.size()),
                         moved ? std::optional(row) : std::nullopt);
    if (const auto selected = marking_.selected())
        spoken.prepend(marking_.titleOf(*selected));
    setHeading(tr("The class"), QString::number(marking_.entries().size()), listText(spoken));
}

int ClassPanel::rowOf(std::optional<std::size_t> entry) const {
    return static_cast<int>(std::ranges::find(rows_, entry, &Row::entry) - rows_.begin());
}

int ClassPanel::rowsShown() const {
    return std::max(1, static_cast<int>(body().height() / (1.45 * em())));
}

QRectF ClassPanel::rowRect(int row) const {
    const int shown = std::clamp(static_cast<int>(rows_.size()), 1, rowsShown());
    if (row < first_ || row >= first_ + shown)
        return {};
    const double pitch = std::min(body().height() / shown, 1.9 * em());
    return {body().left(), body().top() + (row - first_) * pitch, body().width(), pitch};
}

QRectF ClassPanel::placeOf(std::size_t entry) const {
    return rowRect(rowOf(entry));
}

void ClassPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const Colors& colors = canvas.colors;
    const auto selected = marking_.selected();
    for (int index = first_; index < std::ssize(rows_) && !rowRect(index).isNull(); ++index) {
        const Row& row = rows_[index];
        const QRectF place = rowRect(index);
        if (!row.entry) {
            canvas.text(place, row.text,
                        {TextSize::body, verdictInk(colors, row.verdict), QFont::DemiBold});
            continue;
        }
        const bool lit = row.entry == selected;
        if (lit)
            canvas.box(
                place.adjusted(-Spacing::beside * canvas.em, 1, Spacing::hair * canvas.em, -1),
                colors.paleOrange, Spacing::corner * canvas.em);
        const Type figure{TextSize::note, colors.muted};
        canvas.text(place, row.figure, figure, Qt::AlignRight);
        canvas.text(place.adjusted(Spacing::wide * canvas.em, 0,
                                   -canvas.width(row.figure, figure) - Spacing::hair * canvas.em,
                                   0),
                    row.text, {TextSize::body, colors.ink, lit ? QFont::Bold : QFont::Normal});
    }
    canvas.scrollMark(body, first_, rowsShown(), static_cast<double>(rows_.size()));
}

void ClassPanel::mousePressEvent(QMouseEvent* event) {
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (const auto entry = rows_[row].entry; entry && rowRect(row).contains(event->position()))
            return marking_.select(*entry);
    }
}

void ClassPanel::wheelEvent(QWheelEvent* event) {
    first_ -= event->angleDelta().y() / 40;
    follow();
}

void ClassPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return ProgramPanel::keyPressEvent(event);
    const int by = event->key() == Qt::Key_Up ? -1 : 1;
    for (int row = followed_ + by; row >= 0 && row < std::ssize(rows_); row += by) {
        if (const auto entry = rows_[row].entry)
            return marking_.select(*entry);
    }
}

} // namespace guesswork

#include "programs/page/class_panel.h"

#include "base/format.h"
#include "programs/feedback/bug_groups.h"

#include <QKeyEvent>

#include <algorithm>

namespace guesswork {

ClassPanel::ClassPanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::Class, "class", room, marking, look) {
    setFocusPolicy(Qt::TabFocus);
}

std::vector<ClassPanel::Group> ClassPanel::groups() const {
    std::vector<const Judgement*> judgements;
    Group waiting;
    Group missing;
    for (const ClassList::Entry& entry : marking_.list().entries()) {
        const std::optional<Judgement>& judgement = entry.source.shown->judgement;
        if (!judgement)
            (entry.program ? waiting : missing).entries.push_back(judgements.size());
        judgements.push_back(judgement && !entry.isHelper ? &*judgement : nullptr);
    }
    std::vector<Group> all;
    for (BugGroup& group : groupByBug(judgements))
        all.push_back({group.verdict, group.title, std::move(group.members)});
    waiting.title = tr("%n are not run yet", nullptr, static_cast<int>(waiting.entries.size()));
    missing.title = tr("%n have no program", nullptr, static_cast<int>(missing.entries.size()));
    all.insert(all.end(), {waiting, missing});
    std::erase_if(all, [](const Group& group) { return group.entries.empty(); });
    return all;
}

void ClassPanel::addCells(const Group& group) {
    // In a wide panel the programs stand beside their title, and so make a bar chart.
    const double ems = body().width() / em();
    const double titleWidth = ems > 50 ? 32 / ems : 1;
    const double start = titleWidth < 1 ? titleWidth : 0;
    const JudgedProgram& example = *marking_.list().entries()[group.entries.front()].source.shown;
    const int line = example.judgement && titleWidth < 1 ? example.judgement->line : 0;
    cells_.push_back({group.title, group.verdict, group.entries.front(), true,
                      example.code.split(u'\n').value(line - 1).trimmed().left(100), rows_, 0,
                      titleWidth});
    if (titleWidth == 1)
        ++rows_;

    std::vector<std::size_t> entries = group.entries;
    const bool named = marking_.showsNames();
    if (named)
        std::ranges::stable_sort(entries, {}, [this](std::size_t entry) {
            return marking_.list().entries()[entry].student;
        });
    const int across = std::max(1, static_cast<int>((1 - start) * ems / (named ? 9 : 2.05)));
    const double width = (1 - start) / across;
    for (int place = 0; const std::size_t entry : entries) {
        cells_.push_back(
            {named ? marking_.titleOf(entry) : marking_.list().entries()[entry].letters,
             group.verdict,
             entry,
             false,
             {},
             rows_ + place / across,
             start + place % across * width,
             width});
        ++place;
    }
    rows_ = cells_.back().row + 1;
}

void ClassPanel::refresh() {
    cells_.clear();
    rows_ = 0;
    QStringList spoken;
    for (const Group& group : groups()) {
        addCells(group);
        spoken << group.title;
    }
    std::optional<int> wanted;
    for (const auto selected = marking_.selected(); const Cell& cell : cells_) {
        if (cell.isTitle || cell.entry != selected)
            continue;
        spoken.prepend(marking_.titleOf(cell.entry));
        if (const std::pair now(cell.entry, cell.row); std::exchange(followed_, now) != now)
            wanted = cell.row;
    }
    first_ = firstRowFor(first_, rowsShown(), rows_, wanted);
    setHeading(tr("The class"), QString::number(marking_.list().handIns().students.size()),
               listText(spoken));
}

int ClassPanel::rowsShown() const {
    return std::max(1, static_cast<int>(body().height() / (1.45 * em())));
}

QRectF ClassPanel::rectOf(const Cell& cell) const {
    const int shown = std::clamp(rows_, 1, rowsShown());
    if (cell.row < first_ || cell.row >= first_ + shown)
        return {};
    const QRectF all = body();
    const double pitch = std::min(all.height() / shown, 2.1 * em());
    return {all.left() + cell.left * all.width(), all.top() + (cell.row - first_) * pitch,
            cell.width * all.width(), pitch};
}

QRectF ClassPanel::placeOf(std::size_t entry) const {
    const auto found = std::ranges::find_if(
        cells_, [entry](const Cell& cell) { return !cell.isTitle && cell.entry == entry; });
    return found == cells_.end() ? QRectF() : rectOf(*found);
}

QRectF ClassPanel::placeOfGroup(const QString& title) const {
    const auto found = std::ranges::find(cells_, title, &Cell::text);
    return found == cells_.end() ? QRectF() : rectOf(*found);
}

void ClassPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const Colors& colors = canvas.colors;
    const auto selected = marking_.selected();
    for (const Cell& cell : cells_) {
        QRectF place = rectOf(cell);
        if (place.isNull())
            continue;
        const Verdict verdict = cell.verdict.value_or(Verdict::Unclear);
        if (cell.isTitle) {
            // A title above its programs stands nearer to them than to the group before.
            if (cell.width == 1)
                place.setTop(std::max(place.top(), place.bottom() - 1.5 * canvas.em));
            canvas.text(place, cell.text,
                        {TextSize::body, verdictInk(colors, verdict), QFont::DemiBold});
            canvas.text(place.adjusted(0.45 * place.width(), 0, -canvas.em, 0), cell.fault,
                        {TextSize::summary, colors.ink, QFont::Normal, true});
            continue;
        }
        const bool lit = cell.entry == selected;
        const QRectF chip = place - QMarginsF(0, 0.08, 0.18, 0.08) * canvas.em;
        canvas.box(chip, lit ? colors.orange : verdictFill(colors, verdict),
                   Spacing::corner * canvas.em);
        const double margin = (marking_.showsNames() ? Spacing::beside : 0.1) * canvas.em;
        canvas.text(chip.adjusted(margin, 0, -margin, 0), cell.text,
                    {TextSize::summary, lit ? colors.onStrong : colors.ink,
                     lit ? QFont::Bold : QFont::Normal},
                    marking_.showsNames() ? Qt::AlignLeft : Qt::AlignHCenter);
    }
    canvas.scrollMark(body, first_, rowsShown(), rows_);
}

void ClassPanel::project(const Cell& cell) {
    // Each of these steps lays the cells out anew.
    const std::size_t entry = cell.entry;
    if (cell.isTitle)
        marking_.setShowsNames(false);
    room_.store.edit([](Scene& scene) { scene.view.enlarged.reset(); });
    marking_.select(entry);
}

void ClassPanel::mousePressEvent(QMouseEvent* event) {
    for (const Cell& cell : cells_) {
        if (rectOf(cell).contains(event->position()))
            return project(cell);
    }
}

void ClassPanel::wheelEvent(QWheelEvent* event) {
    first_ -= event->angleDelta().y() / 40;
    follow();
}

void ClassPanel::keyPressEvent(QKeyEvent* event) {
    const bool back = event->key() == Qt::Key_Up || event->key() == Qt::Key_Left;
    if (!back && event->key() != Qt::Key_Down && event->key() != Qt::Key_Right)
        return ProgramPanel::keyPressEvent(event);
    std::vector<std::size_t> order;
    for (const Cell& cell : cells_) {
        if (!cell.isTitle)
            order.push_back(cell.entry);
    }
    if (back)
        std::ranges::reverse(order);
    const auto now = std::ranges::find(order, marking_.selected().value_or(0));
    if (order.end() - now > 1)
        marking_.select(now[1]);
}

} // namespace guesswork

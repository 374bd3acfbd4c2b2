#include "lessons/editor/showing_list.h"

#include "base/failure.h"
#include "base/text.h"
#include "lessons/file/lesson_names.h"
#include "panels/panel.h"

#include <QFormLayout>
#include <QLabel>

#include <algorithm>
#include <variant>

namespace guesswork {
namespace {

enum class Showing { Always, AfterAnswer, Never };
using ScenePart = std::variant<PanelId, Figure>;

/// The panels of its page, and then the figures, each with its title.
std::vector<std::pair<ScenePart, QString>> partsOf(const Scene& scene) {
    const Page page = scene.view.page;
    auto panels = page == Page::Attachment ? scene.play.attachment->panels() : commonPanels();
    std::erase_if(panels, [page](const auto& panel) {
        const PanelId id = panel.first;
        if (page == Page::Compare)
            return id != PanelId::Board && id != PanelId::Histogram && id != PanelId::Growth;
        return id == PanelId::Growth;
    });
    for (const OwnPanel& own : scene.play.game->panels)
        if (page == Page::Play && own.isOffered(scene))
            panels.emplace_back(own.id, own.button.text());
    std::vector<std::pair<ScenePart, QString>> parts(panels.begin(), panels.end());
    parts.insert(parts.end(), {{Figure::Left, Text::tr("How many are left")},
                               {Figure::Bits, Text::tr("Bits")},
                               {Figure::Best, Text::tr("The best guess")},
                               {Figure::Exact, Text::tr("Averages, worst cases and bounds")},
                               {Figure::Sentence, Text::tr("The sentence that says why")}});
    return parts;
}

bool isSeen(const Scene& scene, const ScenePart& part) {
    const auto* panel = std::get_if<PanelId>(&part);
    if (!panel)
        return shows(scene, std::get<Figure>(part));
    // Among the usual panels, a game's own stands only once it has been opened.
    const bool isOwn = std::ranges::count(scene.play.game->panels, *panel, &OwnPanel::id) > 0;
    return shows(scene, *panel) && (!isOwn || scene.teaching.visibility.panels ||
                                    scene.view.tab == *panel || scene.view.enlarged == *panel);
}

Showing showingOf(Scene scene, const ScenePart& part) {
    if (isSeen(scene, part))
        return Showing::Always;
    scene.teaching.revealed = true;
    return isSeen(scene, part) ? Showing::AfterAnswer : Showing::Never;
}

std::set<PanelId> panelsEverSeen(const Scene& scene) {
    std::set<PanelId> panels;
    for (const auto& [part, title] : partsOf(scene))
        if (std::holds_alternative<PanelId>(part) && showingOf(scene, part) != Showing::Never)
            panels.insert(std::get<PanelId>(part));
    return panels;
}

template <class Item>
void setMember(std::set<Item>& items, Item item, bool isMember) {
    if (isMember)
        items.insert(item);
    else
        items.erase(item);
}

/// Leaves every other part as it was.
void setShowing(Scene& scene, const ScenePart& part, Showing showing) {
    Teaching& teaching = scene.teaching;
    const bool waits = showing == Showing::AfterAnswer;
    if (waits && !awaitsReveal(scene))
        refuseCall(Text::tr("This scene has no answer yet. Write one, or have it checked."));
    // Naming a panel changes what usually waits, so the list is taken first.
    Waiting waiting = teaching.waiting.value_or(teaching.quiz ? usualWaiting(scene) : Waiting());
    if (const auto* panel = std::get_if<PanelId>(&part)) {
        std::set<PanelId> named = teaching.visibility.panels.value_or(panelsEverSeen(scene));
        const bool wasSeen = named.contains(*panel);
        setMember(named, *panel, showing != Showing::Never);
        setMember(waiting.panels, *panel, waits);
        if (wasSeen != named.contains(*panel)) {
            teaching.visibility.panels.reset();
            if (named != panelsEverSeen(scene))
                teaching.visibility.panels = named;
        }
    } else {
        const Figure figure = std::get<Figure>(part);
        if (showing == Showing::Always && awaitsReveal(scene) && statesAnswer(scene, figure))
            refuseCall(Text::tr("That is the answer to the question, so it has to wait."));
        if (figure == Figure::Bits && teaching.visibility.beginner)
            refuseCall(Text::tr("The beginner's level has no bits. Turn it off under View first."));
        setMember(teaching.visibility.omitted, figure, showing == Showing::Never);
        setMember(waiting.figures, figure, waits);
    }
    if (awaitsReveal(scene))
        teaching.waiting = waiting;
}

QString fileNameOfPart(const ScenePart& part) {
    const auto* panel = std::get_if<PanelId>(&part);
    return panel ? nameOf(*panel) : QString(nameOf(figureNames, std::get<Figure>(part)));
}

} // namespace

ShowingList::ShowingList(LessonEdits& edits) : edits_(edits), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    connect(&edits.lessons(), &LessonPlayer::changed, this, &ShowingList::refresh);
    refresh();
}

void ShowingList::refresh() {
    if (!edits_.lessons().isOpen())
        return;
    const Scene& scene = edits_.lessons().scene();
    const Choice::Items items{{tr("Always"), static_cast<int>(Showing::Always)},
                              {tr("After the answer"), static_cast<int>(Showing::AfterAnswer)},
                              {tr("Never"), static_cast<int>(Showing::Never)}};
    std::set<QWidget*> inUse;
    int place = 0;
    for (const auto& [part, title] : partsOf(scene)) {
        const QString name = "shows-" + fileNameOfPart(part);
        Choice*& row = rows_[name + title];
        if (!row) {
            const auto choose = [this, chosen = part](const QVariant& value) {
                Scene written = edits_.lessons().scene();
                const auto showing = static_cast<Showing>(value.toInt());
                if (showing != showingOf(written, chosen))
                    setShowing(written, chosen, showing);
                edits_.rewriteScene(std::move(written));
            };
            row = new Choice(qPrintable(name), title, choose);
            row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            auto* label = new QLabel(title);
            label->setWordWrap(true);
            form_->insertRow(place, label, row);
        }
        form_->getWidgetPosition(row, &place, nullptr);
        ++place;
        row->present(items, static_cast<int>(showingOf(scene, part)));
        inUse.insert(row);
    }
    for (const auto& [key, row] : rows_)
        form_->setRowVisible(row, inUse.contains(row));
}

} // namespace guesswork

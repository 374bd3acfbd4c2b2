#include "lessons/editor/visibility_menus.h"

#include "base/text.h"
#include "panels/panel.h"
#include "widgets/menus.h"

#include <QMenu>

namespace guesswork {
namespace {

std::vector<std::pair<PanelId, QString>> panelsOf(const Scene& scene) {
    auto panels = commonPanels();
    for (const OwnPanel& own : scene.play.game->panels)
        if (own.isOffered(scene))
            panels.emplace_back(own.id, own.button.text());
    return panels;
}

std::vector<std::pair<Figure, QString>> figures() {
    return {{Figure::Left, Text::tr("How many are left")},
            {Figure::Bits, Text::tr("Bits")},
            {Figure::Best, Text::tr("The best guess")},
            {Figure::Exact, Text::tr("Averages, worst cases and bounds")},
            {Figure::Sentence, Text::tr("The sentence that says why")}};
}

template <class Item>
void toggle(std::set<Item>& items, Item item) {
    if (items.erase(item) == 0)
        items.insert(item);
}

void addSwitch(QMenu& menu, LessonPlayer& lessons, const QString& text, bool on,
               const std::function<void(Visibility&)>& flip) {
    addChoice(menu, text, on, [&lessons, flip] {
        Scene scene = lessons.scene();
        flip(scene.teaching.visibility);
        lessons.rewriteScene(std::move(scene));
    });
}

} // namespace

void fillShownMenu(QMenu& menu, LessonPlayer& lessons) {
    const Visibility& now = lessons.scene().teaching.visibility;
    addSwitch(menu, lessons, Text::tr("Beginner's level"), now.beginner,
              [](Visibility& visibility) { visibility.beginner = !visibility.beginner; });
    menu.addSeparator();
    addSwitch(menu, lessons, Text::tr("The usual panels"), !now.panels,
              [](Visibility& visibility) { visibility.panels.reset(); });
    for (const auto& [panel, name] : panelsOf(lessons.scene()))
        addSwitch(menu, lessons, name, now.panels && now.panels->contains(panel),
                  [id = panel](Visibility& visibility) {
                      toggle(visibility.panels ? *visibility.panels : visibility.panels.emplace(),
                             id);
                  });
    menu.addSeparator();
    for (const auto& [figure, name] : figures())
        addSwitch(menu, lessons, name, !now.omitted.contains(figure),
                  [one = figure](Visibility& visibility) { toggle(visibility.omitted, one); });
}

void fillWaitingMenu(QMenu& menu, LessonPlayer& lessons) {
    const Visibility& now = lessons.scene().teaching.visibility;
    for (const auto& [panel, name] : panelsOf(lessons.scene()))
        addSwitch(menu, lessons, name, now.waitingPanels.contains(panel),
                  [id = panel](Visibility& visibility) { toggle(visibility.waitingPanels, id); });
    menu.addSeparator();
    for (const auto& [figure, name] : figures())
        addSwitch(
            menu, lessons, name, now.waitingFigures.contains(figure),
            [one = figure](Visibility& visibility) { toggle(visibility.waitingFigures, one); });
}

} // namespace guesswork

#include "window/lessons/staging_menus.h"

#include "widgets/menus.h"

#include <QCoreApplication>
#include <QMenu>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(StagingMenus)
};

std::vector<std::pair<PanelId, QString>> panelsOf(const Scene& scene) {
    auto panels = commonPanels();
    for (const OwnPanel& own : scene.game->panels)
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
               const std::function<void(Staging&)>& flip) {
    addChoice(menu, text, on, [&lessons, flip] {
        Scene scene = lessons.scene();
        flip(scene.staging);
        lessons.rewriteScene(std::move(scene));
    });
}

} // namespace

std::vector<std::pair<PanelId, QString>> commonPanels() {
    return {{PanelId::Board, Text::tr("Candidates")},
            {PanelId::Tree, Text::tr("Decision tree")},
            {PanelId::Entropy, Text::tr("What each guess would teach")},
            {PanelId::Histogram, Text::tr("Repeated games")},
            {PanelId::Rule, Text::tr("The rule")},
            {PanelId::Growth, Text::tr("As the game grows")}};
}

void fillShownMenu(QMenu& menu, LessonPlayer& lessons) {
    const Staging& now = lessons.scene().staging;
    addSwitch(menu, lessons, Text::tr("Beginner's level"), now.beginner,
              [](Staging& staging) { staging.beginner = !staging.beginner; });
    menu.addSeparator();
    addSwitch(menu, lessons, Text::tr("The usual panels"), !now.panels,
              [](Staging& staging) { staging.panels.reset(); });
    for (const auto& [panel, name] : panelsOf(lessons.scene()))
        addSwitch(menu, lessons, name, now.panels && now.panels->contains(panel),
                  [id = panel](Staging& staging) {
                      toggle(staging.panels ? *staging.panels : staging.panels.emplace(), id);
                  });
    menu.addSeparator();
    for (const auto& [figure, name] : figures())
        addSwitch(menu, lessons, name, !now.omitted.contains(figure),
                  [one = figure](Staging& staging) { toggle(staging.omitted, one); });
}

void fillWaitingMenu(QMenu& menu, LessonPlayer& lessons) {
    const Staging& now = lessons.scene().staging;
    for (const auto& [panel, name] : panelsOf(lessons.scene()))
        addSwitch(menu, lessons, name, now.waitingPanels.contains(panel),
                  [id = panel](Staging& staging) { toggle(staging.waitingPanels, id); });
    menu.addSeparator();
    for (const auto& [figure, name] : figures())
        addSwitch(menu, lessons, name, now.waitingFigures.contains(figure),
                  [one = figure](Staging& staging) { toggle(staging.waitingFigures, one); });
}

} // namespace guesswork

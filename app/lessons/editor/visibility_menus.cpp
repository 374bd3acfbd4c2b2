#include "lessons/editor/visibility_menus.h"

#include "base/text.h"
#include "panels/panel.h"
#include "widgets/menus.h"

#include <QMenu>

namespace guesswork {
namespace {

std::vector<std::pair<PanelId, QString>> panelsOf(const Scene& scene) {
    if (scene.view.page == Page::Attachment)
        return scene.play.attachment->panels();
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

void addSwitch(QMenu& menu, LessonEdits& edits, const QString& text, bool on,
               const std::function<void(Teaching&)>& flip) {
    addChoice(menu, text, on, [&edits, flip] {
        Scene scene = edits.lessons().scene();
        flip(scene.teaching);
        edits.rewriteScene(std::move(scene));
    });
}

} // namespace

void fillShownMenu(QMenu& menu, LessonEdits& edits) {
    const Scene& scene = edits.lessons().scene();
    const Visibility& now = scene.teaching.visibility;
    addSwitch(menu, edits, Text::tr("Beginner's level"), now.beginner,
              [on = !now.beginner](Teaching& teaching) { teaching.visibility.beginner = on; });
    menu.addSeparator();
    addSwitch(menu, edits, Text::tr("The usual panels"), !now.panels,
              [](Teaching& teaching) { teaching.visibility.panels.reset(); });
    for (const auto& [panel, name] : panelsOf(scene))
        addSwitch(menu, edits, name, now.panels && now.panels->contains(panel),
                  [id = panel](Teaching& teaching) {
                      auto& named = teaching.visibility.panels;
                      toggle(named ? *named : named.emplace(), id);
                  });
    menu.addSeparator();
    for (const auto& [figure, name] : figures())
        addSwitch(menu, edits, name, !now.omitted.contains(figure),
                  [one = figure](Teaching& teaching) { toggle(teaching.visibility.omitted, one); });
}

void fillWaitingMenu(QMenu& menu, LessonEdits& edits) {
    const Scene& scene = edits.lessons().scene();
    const Waiting now =
        scene.teaching.waiting.value_or(scene.teaching.quiz ? usualWaiting(scene) : Waiting());
    for (const auto& [panel, name] : panelsOf(scene))
        addSwitch(menu, edits, name, now.panels.contains(panel),
                  [now, id = panel](Teaching& teaching) {
                      toggle(teaching.waiting.emplace(now).panels, id);
                  });
    menu.addSeparator();
    for (const auto& [figure, name] : figures()) {
        const bool isAnswer = statesAnswer(scene, figure);
        addSwitch(menu, edits, name, isAnswer || now.figures.contains(figure),
                  [now, one = figure](Teaching& teaching) {
                      toggle(teaching.waiting.emplace(now).figures, one);
                  });
        menu.actions().constLast()->setEnabled(!isAnswer);
    }
}

} // namespace guesswork

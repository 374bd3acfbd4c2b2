#include "stage/list_control.h"

#include "base/text.h"
#include "model/scene_edits.h"
#include "model/undoable_edit.h"
#include "stage/setup_bar.h"

namespace guesswork {

void addListControl(SetupBar& bar, Classroom& room, const GameOption& option) {
    const auto& field = std::get<GameOption::ListField>(option.control);
    if (!field.chosen)
        return;
    const auto isOffered = [&option](const Scene& scene) {
        return scene.play.game->findOption(option.name) == &option;
    };
    const QString own = QStringLiteral("own");
    auto* choice =
        new Choice(option.key(), field.caption.text(), [&, own, isOffered](const QVariant& name) {
            if (!isOffered(room.store.scene()))
                return;
            if (name == own) {
                emit bar.listWanted();
                return;
            }
            // Undo brings back a list that was typed.
            editUndoably(room.store, room.history, [&](Scene& scene) {
                Scene changed = scene;
                option.read(changed, name.toString());
                changeList(scene, *scene.play.game, changed.play.setup);
            });
        });
    Choice::Items items;
    for (const auto& [name, title] : field.builtIn)
        items.emplace_back(title.text(), QString(name));
    items.emplace_back(Text::tr("Your own list…"), own);
    bar.add(field.caption.text(), choice, isOffered, [=, &field](const Scene& scene) {
        const QString name = field.chosen(scene);
        choice->present(items, name.isNull() ? own : name);
    });
}

} // namespace guesswork

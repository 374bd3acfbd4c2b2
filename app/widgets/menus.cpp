#include "widgets/menus.h"

#include "widgets/notice.h"

#include <QMenu>

namespace guesswork {

Button* menuButton(const char* name, const QString& text, std::function<void(QMenu&)> fill,
                   Scale scale) {
    auto* button = new Button(name, text, nullptr, scale);
    auto* menu = new QMenu(button);
    // The button's own way to show a menu would nest an event loop.
    QObject::connect(button, &Button::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] { forgetHover(*button); });
    return button;
}

QAction* addCommand(QMenu& menu, const QString& text, std::function<void()> action) {
    QWidget* owner = &menu;
    while (qobject_cast<QMenu*>(owner))
        owner = owner->parentWidget();
    QAction* item = menu.addAction(text);
    QObject::connect(item, &QAction::triggered, owner,
                     [owner, action = std::move(action)] { attempt(*owner, action); });
    return item;
}

void addChoice(QMenu& menu, const QString& text, bool on, std::function<void()> action) {
    QAction* item = addCommand(menu, text, std::move(action));
    item->setCheckable(true);
    item->setChecked(on);
}

QAction* addKeys(QWidget& owner, const QList<QKeySequence>& keys, const QString& text,
                 std::function<void()> action) {
    auto* item = new QAction(text, &owner);
    item->setShortcuts(keys);
    QWidget* window = owner.window();
    QObject::connect(item, &QAction::triggered, window,
                     [window, action = std::move(action)] { attempt(*window, action); });
    owner.addAction(item);
    return item;
}

} // namespace guesswork

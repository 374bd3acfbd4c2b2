#include "window/page/in_page.h"

#include "base/web_page.h"

#include <QAccessible>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QWidget>

#include <algorithm>

namespace guesswork {
namespace {

void addControls(QJsonArray& list, QAccessibleInterface* control, int mostChildren) {
    if (!control || control->state().invisible)
        return;
    const QRect place = control->rect();
    list.append(QJsonObject{{"id", control->object() ? control->object()->objectName() : QString()},
                            {"name", control->text(QAccessible::Name)},
                            {"value", control->text(QAccessible::Value)},
                            {"description", control->text(QAccessible::Description)},
                            {"enabled", !control->state().disabled},
                            {"x", place.center().x()},
                            {"y", place.center().y()},
                            {"width", place.width()},
                            {"height", place.height()}});
    for (int child = 0; child < std::min(control->childCount(), mostChildren); ++child)
        addControls(list, control->child(child), mostChildren);
}

} // namespace

void listControls() {
    const auto list = [](const web::Value& mostChildren) {
        QJsonArray controls;
        for (QWidget* window : QApplication::topLevelWidgets())
            if (window->isVisible() && !window->testAttribute(Qt::WA_DontShowOnScreen))
                addControls(controls, QAccessible::queryAccessibleInterface(window),
                            mostChildren.as<int>());
        return web::Value(QJsonDocument(controls).toJson(QJsonDocument::Compact).toStdString());
    };
    web::page()["program"].set("listControls", web::function(list));
}

} // namespace guesswork

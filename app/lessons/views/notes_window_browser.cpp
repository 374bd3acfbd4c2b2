#include "lessons/views/notes_window.h"

#include "base/web_page.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QLabel>

namespace guesswork {

// Qt's windows all lie within the page, so this one stays hidden and the page shows what it holds.
void NotesWindow::showApart() {
    const auto press = [this](const web::Value& name) {
        if (auto* button = findChild<Button*>(web::toText(name)))
            button->click();
        else
            close();
    };
    if (!web::page()["notes"].call<bool>("open", web::handler(*this, press))) {
        showNotice(*parentWidget(),
                   tr("The browser has blocked the window of the notes. Allow pop-ups for this "
                      "page, and try again."));
        close();
        return;
    }
    const auto tell = [this] {
        web::Value notes = web::Value::object();
        notes.set("title", web::fromText(windowTitle()));
        notes.set("html", web::fromText(shown_));
        notes.set("next", web::fromText(next_->text()));
        notes.set("ink", web::fromText(look_.colors().ink.name()));
        notes.set("paper", web::fromText(look_.colors().card.name()));
        for (const Button* button : findChildren<Button*>())
            notes.set(button->objectName().toStdString(), web::fromText(button->accessibleName()));
        web::page()["notes"].call<void>("show", notes);
    };
    tell();
    connect(this, &NotesWindow::refreshed, this, tell);
    connect(this, &QObject::destroyed, [] { web::page()["notes"].call<void>("close"); });
}

} // namespace guesswork

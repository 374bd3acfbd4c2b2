#include "lessons/views/notes_window.h"

#include <QGuiApplication>
#include <QScreen>

namespace guesswork {

void NotesWindow::showApart() {
    QScreen* projector = parentWidget()->screen();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(projector);
    const QRect desk = (others.isEmpty() ? projector : others.front())->availableGeometry();
    resize(QSize(look_.px(40), look_.px(36)).boundedTo(desk.size() * 0.85));
    if (!others.isEmpty())
        move(desk.center() - rect().center());
    show();
}

} // namespace guesswork

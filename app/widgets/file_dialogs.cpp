#include "widgets/file_dialogs.h"

#include "widgets/file_transfer.h"
#include "widgets/menus.h"

#include <algorithm>

#include <QDropEvent>
#include <QMimeData>

namespace guesswork {
namespace {

/// Such as ".png".
QString endingOf(const QString& filter) {
    return filter.section(u'*', -1).chopped(1);
}

} // namespace

QString withEnding(const QString& name, const QStringList& filters, const QString& chosen) {
    const bool hasOne = std::ranges::any_of(filters, [&](const QString& filter) {
        return name.endsWith(endingOf(filter), Qt::CaseInsensitive);
    });
    return hasOne ? name : name + endingOf(filters.contains(chosen) ? chosen : filters.front());
}

void openFile(QWidget& window, const QString& name, UseFile use) {
    transfer(
        window,
        [name] {
            return NamedBytes{name, readFile(name)};
        },
        std::move(use));
}

bool filesAreBusy(const QWidget& window) {
    return window.findChild<Job*>(transferName) != nullptr;
}

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QAction* addSaveCommand(QMenu& menu, QWidget& window, const QString& text, const QString& name,
                        const QStringList& filters, UsePath use) {
    return addCommand(
        menu, text, [=, &window, use = std::move(use)] { askToSave(window, name, filters, use); });
}

} // namespace guesswork

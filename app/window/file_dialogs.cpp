#include "window/file_dialogs.h"

#include "window/file_transfer.h"

#include <algorithm>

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

} // namespace guesswork

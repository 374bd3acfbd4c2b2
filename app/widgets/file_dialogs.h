#pragma once

#include "base/files.h"

#include <QStringList>

#include <functional>
#include <optional>

class QAction;
class QDropEvent;
class QMenu;
class QWidget;

// The window's one way to and from the user's files. Each call returns at once, and reads or writes
// off the GUI thread. A failure, or a Failure thrown by a callback, is shown in the window.
namespace guesswork {

using UseFile = std::function<void(const NamedBytes& file)>;
using UsePath = std::function<void(const QString& name)>;

/// Whether a name leads to its file again later. In a browser it does not.
bool filesHavePaths();
/// What may be said of a file that has gone out: a page never learns whether a download is saved.
QString savedText(const QString& name);

/// "All files" is offered after the filters.
void askToOpen(QWidget& window, const QStringList& filters, UseFile use);
/// For a name that is known, such as that of a dropped file.
void openFile(QWidget& window, const QString& name, UseFile use);

/// Asks for the name to give to saveFile(). One that ends as none of the filters does gets the
/// ending of the chosen filter, before the user is asked about replacing a file.
void askToSave(QWidget& window, const QString& name, const QStringList& filters, UsePath use,
               const QString& title = {});
/// A menu's item that calls askToSave().
QAction* addSaveCommand(QMenu& menu, QWidget& window, const QString& text, const QString& name,
                        const QStringList& filters, UsePath use);
/// Once all is written it runs `done`, or without one shows savedText().
void saveFile(QWidget& window, NamedBytes file, std::function<void()> done = {});

struct SaveOutcome {
    std::optional<FileVersion> saved;
    QString failure; ///< empty if only another's change kept it from being saved
};
/// For a file that is saved again and again. `pack` runs off the GUI thread. Nothing is written if
/// the file is no longer the `known` version. The caller shows the outcome.
void updateFile(QWidget& window, std::function<NamedBytes()> pack, std::optional<FileVersion> known,
                std::function<void(const SaveOutcome&)> done);

bool filesAreBusy(const QWidget& window);

/// The files among what is dragged.
QStringList droppedPaths(const QDropEvent& event);

} // namespace guesswork

#include "programs/page/program_files.h"

#include "base/text.h"
#include "programs/page/code_dialog.h"
#include "programs/page/marking.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"

#include <QFileDialog>
#include <QMenu>

namespace guesswork {
namespace {

void askForPrograms(QWidget& window, Marking& marking, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &marking, &Marking::open);
    dialog->open();
}

} // namespace

void fillProgramsMenu(QMenu& menu, QWidget& window, Marking& marking, const Look& look) {
    if (const QString reason = whyNothingRuns(); !reason.isEmpty()) {
        menu.addAction(reason)->setEnabled(false);
        return;
    }
    addCommand(menu, Text::tr("Open a folder…"),
               [&] { askForPrograms(window, marking, QFileDialog::Directory); });
    addCommand(menu, Text::tr("Open files…"),
               [&] { askForPrograms(window, marking, QFileDialog::ExistingFiles); });
    addCommand(menu, Text::tr("Paste code…"), [&] {
        askForCode(window, look, {}, [&](const QString& code) {
            marking.paste(code);
            marking.runShown();
        });
    });
}

void askToSaveMarks(QWidget& window, const Marking& marking) {
    // Excel takes a file for UTF-8 only by its byte order mark.
    askToSave(window, Text::tr("marks"), {Text::tr("CSV table (*.csv)")},
              [&window, sheet = marking.marks().prepend("\xEF\xBB\xBF")](const QString& name) {
                  saveFile(window, {name, sheet});
              });
}

} // namespace guesswork

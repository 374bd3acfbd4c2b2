#include "programs/page/program_files.h"

#include "base/text.h"
#include "programs/confinement/confinement.h"
#include "programs/page/code_dialog.h"
#include "programs/page/marking.h"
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
    addCommand(menu, Text::tr("Mark a folder of programs…"),
               [&] { askForPrograms(window, marking, QFileDialog::Directory); });
    addCommand(menu, Text::tr("Mark programs in files or a .zip…"),
               [&] { askForPrograms(window, marking, QFileDialog::ExistingFiles); });
    addCommand(menu, Text::tr("Paste a program…"), [&] {
        askForCode(window, look, {}, [&](const QString& code) {
            marking.paste(code);
            marking.runShown();
        });
    });
}

} // namespace guesswork

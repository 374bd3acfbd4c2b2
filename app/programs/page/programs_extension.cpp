#include "programs/page/programs_extension.h"

#include "programs/confinement/confinement.h"
#include "programs/page/program_files.h"
#include "programs/page/program_page.h"
#include "programs/page/task_dialog.h"
#include "widgets/confirmation.h"
#include "widgets/notice.h"

#include <QMenu>

#include <algorithm>

namespace guesswork {

ProgramsExtension::ProgramsExtension(Host& host)
    : host_(host), marking_(host.room, host.settings.python) {
    connect(&marking_, &Marking::failed, this, [&host](const QString& message) {
        if (!host.window.findChild<TaskDialog*>())
            showNotice(host.window, message);
    });
    connect(&marking_.runner(), &ProgramRunner::pythonNamed, this, [&host](const QString& name) {
        host.settings.python = name;
        attempt(host.window, [&] { host.settings.save(); });
    });
    connect(&marking_.runner(), &ProgramRunner::cannotConfine, this,
            [&host](const QString& cause, const std::function<void()>& allow) {
                ask(host.window, tr("Run the programs unconfined?"),
                    cause + "\n\n" + unconfinedText(),
                    {{QMessageBox::No, {}, tr("Do not run")},
                     {QMessageBox::Yes, allow, tr("Run unconfined")},
                     {QMessageBox::Cancel}});
            });
}

void ProgramsExtension::build(WindowContent& content) {
    content.setOwnPage(std::make_unique<ProgramPage>(host_.room, marking_, host_.look));
}

void ProgramsExtension::fillMenu(Menu which, QMenu& menu) {
    if (which != Menu::Marking)
        return;
    menu.addSeparator();
    fillProgramsMenu(menu, host_.window, marking_, host_.look);
}

bool ProgramsExtension::takeDrop(const QStringList& paths) {
    const auto isLesson = [](const QString& path) {
        return path.endsWith(u".guesswork", Qt::CaseInsensitive);
    };
    const bool takes = std::ranges::any_of(paths, holdsPrograms) ||
                       (host_.room.store.scene().view.page == Page::Attachment &&
                        std::ranges::none_of(paths, isLesson));
    if (takes)
        marking_.open(paths);
    return takes;
}

} // namespace guesswork

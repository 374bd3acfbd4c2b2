#include "programs/page/programs_extension.h"

#include "programs/hand_ins/hand_ins.h"
#include "programs/page/program_files.h"
#include "programs/page/program_page.h"
#include "programs/page/task_dialog.h"
#include "widgets/notice.h"

#include <QMenu>

namespace guesswork {

ProgramsExtension::ProgramsExtension(Host& host)
    : host_(host), marking_(host.room, host.settings.python) {
    connect(&marking_, &Marking::failed, this, [&host](const QString& message) {
        if (!host.window.findChild<TaskDialog*>())
            showNotice(host.window, message);
    });
    connect(&marking_, &Marking::pythonNamed, this, [&host](const QString& name) {
        host.settings.python = name;
        attempt(host.window, [&] { host.settings.save(); });
    });
}

void ProgramsExtension::build(WindowContent& content) {
    content.setOwnPage(std::make_unique<ProgramPage>(host_.room, marking_, host_.look));
}

void ProgramsExtension::fillMenu(Menu which, QMenu& menu) {
    if (which != Menu::Lessons)
        return;
    menu.addSeparator();
    fillProgramsMenu(*menu.addMenu(tr("Students' programs")), host_.window, marking_, host_.look);
}

bool ProgramsExtension::takeDrop(const QStringList& paths) {
    const bool takes = holdsPrograms(paths.front()) ||
                       (host_.room.store.scene().view.page == Page::Attachment &&
                        !paths.front().endsWith(u".guesswork", Qt::CaseInsensitive));
    if (takes)
        marking_.open(paths);
    return takes;
}

} // namespace guesswork

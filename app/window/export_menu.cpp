#include "window/export_menu.h"

#include "base/text.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"
#include "window/host.h"

#include <QMenu>
#include <QPointer>

namespace guesswork {
namespace {

constexpr double pictureDensity = 2;

/// A null panel stands for the whole window.
void addPicture(QMenu& save, QMenu& copy, WindowContent& content, Panel* panel, const Host& host) {
    const QString title = panel ? panel->title() : Text::tr("The whole window");
    QWidget* subject = panel ? static_cast<QWidget*>(panel) : &content;
    addSaveCommand(
        save, host.window, title, panel ? panel->objectName() : QStringLiteral("guesswork"),
        {Text::tr("PNG picture (*.png)"), Text::tr("SVG drawing (*.svg)"),
         Text::tr("PDF document (*.pdf)")},
        [=, &host, alive = QPointer(&content)](const QString& path) {
            if (alive)
                saveFile(host.window,
                         {path, pictureBytes(path, subject->size(), pictureDensity,
                                             alive->drawingOf(panel), host.language.code())});
        });
    addCommand(copy, title, [=, &host, &content] {
        copyImage(host.window, imageOf(subject->size(), pictureDensity, content.drawingOf(panel)));
    });
}

} // namespace

void fillExportMenu(QMenu& menu, WindowContent& content, const Host& host) {
    QMenu& save = *menu.addMenu(Text::tr("Save a picture of"));
    QMenu& copy = *menu.addMenu(Text::tr("Copy a picture of"));
    addPicture(save, copy, content, nullptr, host);
    for (Panel* panel : content.grid().panelsOnShow())
        addPicture(save, copy, content, panel, host);
}

void fillMoreExports(QMenu& menu, const Host& host) {
    Exporter& exporter = host.exporter;
    const Scene& scene = host.room.store.scene();
    addSaveCommand(menu, host.window, Text::tr("The histogram as CSV…"),
                   QStringLiteral("histogram"), {Text::tr("CSV table (*.csv)")},
                   [&exporter](const QString& path) { exporter.saveHistogram(path); })
        ->setEnabled(host.room.repeats.played().games > 0);
    addSaveCommand(menu, host.window, Text::tr("The tree as DOT…"), QStringLiteral("tree"),
                   {Text::tr("Graphviz drawing (*.dot)")},
                   [&exporter](const QString& path) { exporter.saveTree(path); })
        ->setEnabled(scene.view.page == Page::Play && !isTextAlone(scene) && !exporter.isBusy());
}

} // namespace guesswork

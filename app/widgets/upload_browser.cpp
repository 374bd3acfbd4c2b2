#include "widgets/upload.h"

#include "base/failure.h"
#include "base/text.h"
#include "widgets/notice.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace guesswork {
namespace {

void drop(const NamedBytes& file, QWidget& target) {
    // A drop names a path, so the latest file is kept in the page's own memory.
    QDir folder(QStringLiteral("/dropped"));
    folder.removeRecursively();
    folder.mkpath(QStringLiteral("."));
    writeFile(folder.filePath(file.name), file.bytes);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.filePath(file.name))});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
    QDropEvent release({}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&target, &enter);
    if (enter.isAccepted())
        QApplication::sendEvent(&target, &release);
}

} // namespace

NamedBytes fileOf(const web::Value& upload) {
    const QString name = web::toText(upload["name"]);
    if (upload["size"].as<double>() > mostFileBytes)
        refuseData(Text::tr("“%1” is larger than %2 MB. Choose a smaller file.")
                       .arg(name, QString::number(mostFileBytes / 1'000'000)));
    if (upload["bytes"].isUndefined())
        refuseData(
            Text::tr("The browser could not read “%1”. Choose one file, not a folder.").arg(name));
    // In Qt a name that begins with a colon is that of a file built into the program.
    return {name.startsWith(u':') ? u'_' + name : name, web::toBytes(upload["bytes"])};
}

void passDrops(QWidget& window) {
    web::Value program = web::page()["program"];
    program.set("mostFileBytes", static_cast<double>(mostFileBytes));
    program.set("drop", web::handler(window, [&window](const web::Value& upload) {
                    QWidget* modal = QApplication::activeModalWidget();
                    QWidget& front = modal ? *modal : window;
                    attempt(front, [&] { drop(fileOf(upload), front); });
                }));
}

} // namespace guesswork

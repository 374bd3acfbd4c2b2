#include "widgets/upload.h"

#include "base/failure.h"
#include "base/text.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QUuid>
#include <QWidget>

namespace guesswork {
namespace {

/// A drop names paths, so its files are written to the page's own memory, each in a folder of its
/// own since two may have one name. One that cannot be read is reported, and the others go on.
QList<QUrl> keepDropped(const web::Value& uploads, QWidget& target) {
    const QString root = QStringLiteral("/dropped/");
    if (!filesAreBusy(target))
        QDir(root).removeRecursively();
    QList<QUrl> urls;
    for (const web::Value& upload : emscripten::vecFromJSArray<web::Value>(uploads))
        attempt(target, [&] {
            const NamedBytes file = fileOf(upload);
            const QDir folder(root + QUuid::createUuid().toString(QUuid::Id128));
            folder.mkpath(QStringLiteral("."));
            writeFile(folder.filePath(file.name), file.bytes);
            urls << QUrl::fromLocalFile(folder.filePath(file.name));
        });
    return urls;
}

void drop(const web::Value& dropped, QWidget& target) {
    QMimeData data;
    if (dropped["files"]["length"].as<int>() == 0)
        data.setText(web::toText(dropped["text"]));
    else if (const QList<QUrl> urls = keepDropped(dropped["files"], target); !urls.isEmpty())
        data.setUrls(urls);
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
    program.set("drop", web::handler(window, [&window](const web::Value& dropped) {
                    QWidget* modal = QApplication::activeModalWidget();
                    QWidget& front = modal ? *modal : window;
                    attempt(front, [&] { drop(dropped, front); });
                }));
}

} // namespace guesswork

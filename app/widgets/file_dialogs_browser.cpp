// A page has no paths: opening is an upload, and saving a download.
#include "widgets/file_dialogs.h"

#include "base/failure.h"
#include "base/text.h"
#include "widgets/controls.h"
#include "widgets/file_transfer.h"
#include "widgets/upload.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QRegularExpression>

namespace guesswork {
namespace {

void download(const NamedBytes& file) {
    web::page().call<void>("download", web::fromText(QFileInfo(file.name).fileName()),
                           web::fromBytes(file.bytes));
}

} // namespace

bool filesHavePaths() {
    return false;
}

QString savedText(const QString& name) {
    return Text::tr("%1 was handed to the browser. Look for it among your downloads.")
        .arg(QFileInfo(name).fileName());
}

void askToOpen(QWidget& window, const QStringList& filters, UseFile use) {
    static const QRegularExpression ending(QStringLiteral(R"(\*(\.\w+))"));
    QStringList endings;
    for (const auto& match : ending.globalMatch(filters.join(u' ')))
        endings << match.captured(1);
    web::page().call<void>("upload", web::fromText(endings.join(u',')),
                           web::handler(window, [&window, use](const web::Value& upload) {
                               attempt(window, [&] { use(fileOf(upload)); });
                           }));
}

void askToSave(QWidget& window, const QString& name, const QStringList& filters, UsePath use,
               const QString& title) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title.isEmpty() ? Text::tr("Download") : title);
    auto* field = new QLineEdit(name);
    field->setObjectName("fileName");
    field->setAccessibleName(Text::tr("File name"));
    field->selectAll();
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(captioned(field->accessibleName(), field));
    // A button for each kind of file, with the first on Enter.
    for (const QString& filter : filters) {
        const auto choose = [=, &window] {
            static const QRegularExpression slash(QStringLiteral(R"([/\\])"));
            const QString typed = field->text().trimmed().replace(slash, QStringLiteral("-"));
            dialog->close();
            attempt(window,
                    [&] { use(withEnding(typed.isEmpty() ? name : typed, filters, filter)); });
        };
        auto* button = new QPushButton(Text::tr("Download: %1").arg(filter));
        button->setProperty("strong", filter == filters.front());
        button->setDefault(filter == filters.front());
        QObject::connect(button, &QPushButton::clicked, dialog, choose);
        layout->addWidget(button);
    }
    layout->addWidget(new Button("close", Text::tr("Cancel"), [dialog] { dialog->close(); }));
    dialog->open();
}

void saveFile(QWidget& window, NamedBytes file, std::function<void()> done) {
    download(file);
    if (done)
        done();
    else
        showNotice(window, savedText(file.name), Tone::Done);
}

void updateFile(QWidget& window, std::function<NamedBytes()> pack,
                std::optional<FileVersion> /*known*/,
                std::function<void(const SaveOutcome&)> done) {
    transfer(
        window,
        [pack = std::move(pack)]() -> SaveOutcome {
            try {
                const NamedBytes file = pack();
                web::onGuiThread([&] { download(file); });
                return {versionOf(file), {}};
            } catch (const Failure& failure) {
                return {{}, failure.message()};
            }
        },
        std::move(done));
}

} // namespace guesswork

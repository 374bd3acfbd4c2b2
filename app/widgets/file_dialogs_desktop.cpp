#include "widgets/file_dialogs.h"

#include "base/failure.h"
#include "base/text.h"
#include "widgets/confirmation.h"
#include "widgets/file_transfer.h"

#include <QFileDialog>
#include <QFileInfo>

namespace guesswork {
namespace {

QFileDialog* makeDialog(QWidget& window, const QStringList& filters) {
    auto* dialog = new QFileDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

} // namespace

bool filesHavePaths() {
    return true;
}

QString savedText(const QString& name) {
    return Text::tr("Saved %1.").arg(QFileInfo(name).fileName());
}

void askToOpen(QWidget& window, const QStringList& filters, UseFile use) {
    QFileDialog* dialog = makeDialog(window, filters + QStringList{Text::tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &window,
        [&window, use = std::move(use)](const QString& name) { openFile(window, name, use); });
    dialog->open();
}

void askToSave(QWidget& window, const QString& name, const QStringList& filters, UsePath use,
               const QString& title) {
    QFileDialog* dialog = makeDialog(window, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!title.isEmpty())
        dialog->setWindowTitle(title);
    // The dialog adds no ending to a name with a dot, and so would ask about the wrong file.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    const auto chosen = [=, &window, use = std::move(use)](const QString& typed) {
        const QString full = withEnding(typed, filters, dialog->selectedNameFilter());
        const auto proceed = [use, full] { use(full); };
        if (QFileInfo::exists(full))
            ask(window, Text::tr("Replace the file"),
                Text::tr("“%1” already exists. Replace it?").arg(QFileInfo(full).fileName()),
                {{QMessageBox::No, [=, &window] { askToSave(window, full, filters, use, title); }},
                 {QMessageBox::Yes, proceed},
                 {QMessageBox::Cancel}});
        else
            attempt(window, proceed);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, chosen);
    dialog->selectFile(name);
    dialog->open();
}

void saveFile(QWidget& window, NamedBytes file, std::function<void()> done) {
    transfer(
        window,
        [file = std::move(file)] {
            writeFile(file.name, file.bytes);
            return file.name;
        },
        [&window, done = std::move(done)](const QString& name) {
            if (done)
                done();
            else
                showNotice(window, savedText(name), Tone::Done);
        });
}

void updateFile(QWidget& window, std::function<NamedBytes()> pack, std::optional<FileVersion> known,
                std::function<void(const SaveOutcome&)> done) {
    transfer(
        window,
        [pack = std::move(pack), known = std::move(known)]() -> SaveOutcome {
            try {
                const NamedBytes file = pack();
                if (known && hasChanged(*known))
                    return {};
                writeFile(file.name, file.bytes);
                return {versionOf(file), {}};
            } catch (const Failure& failure) {
                return {{}, failure.message()};
            }
        },
        std::move(done));
}

} // namespace guesswork

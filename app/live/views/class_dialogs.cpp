#include "live/views/class_dialogs.h"

#include "base/text.h"
#include "live/class_words.h"
#include "live/phones/phones.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace guesswork::live {
namespace {

QDialog* classDialog(QWidget& window, const QString& title, const QString& text) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    (new QVBoxLayout(dialog))->addWidget(label);
    return dialog;
}

void listStudents(QListWidget& list, const LiveClass& live, bool named) {
    int row = 0;
    for (const auto& [id, student] : live.students()) {
        // Rows stay where they are, so that the one which is selected stays the same student's.
        while (row < list.count() && list.item(row)->data(Qt::UserRole) != id)
            delete list.takeItem(row);
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        QStringList parts{numberedName(id), named ? student.name : QString(),
                          student.isPresent ? QString() : Text::tr("away")};
        parts.removeAll(QString());
        item->setText(parts.join(QStringLiteral(" · ")));
        item->setData(Qt::UserRole, id);
        ++row;
    }
    while (row < list.count())
        delete list.takeItem(row);
}

} // namespace

void showDevices(QWidget& window, LiveClass& live, Phones& phones) {
    QDialog* dialog = classDialog(
        window, Text::tr("Devices"),
        Text::tr("Each phone shows its number. A device that is removed loses its answers."));
    auto* list = new QListWidget;
    list->setObjectName("devices");
    list->setAccessibleName(dialog->windowTitle());
    auto* names = new Button("showNames", Text::tr("Show names"), [] {});
    names->setCheckable(true);
    auto* remove = new Button("removeDevice", Text::tr("Remove"), [list, &live, &phones] {
        for (const QListWidgetItem* item : list->selectedItems())
            if (const StudentId id = item->data(Qt::UserRole).toInt(); live.students().contains(id))
                phones.remove(id);
        list->clearSelection();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(names);
    row->addWidget(remove);
    row->addStretch();
    row->addWidget(new Button("closeDevices", Text::tr("Close"), [dialog] { dialog->close(); }));
    dialog->layout()->addWidget(list);
    static_cast<QBoxLayout*>(dialog->layout())->addLayout(row);
    const auto refresh = [list, names, &live] { listStudents(*list, live, names->isChecked()); };
    QObject::connect(&live, &LiveClass::changed, dialog, refresh);
    QObject::connect(names, &Button::toggled, dialog, refresh);
    refresh();
    dialog->resize(window.size() * 0.6);
    dialog->open();
}

void askForPairingCode(QWidget& window, Phones& phones) {
    QDialog* dialog = classDialog(
        window, Text::tr("Your phone as the clicker"),
        Text::tr(
            "Join the class on your phone, and tap “I am the teacher”. Type the code that it shows, and press Enter."));
    auto* code =
        new Field("pairingCode", Text::tr("The code on your phone"), Field::Kind::Entry,
                  [dialog, &window, &phones](const QString& typed) {
                      phones.pair(typed);
                      dialog->close();
                      showNotice(window, Text::tr("Your phone is now the clicker."), Tone::Done);
                  });
    code->setSigns(12, 12);
    code->setEchoMode(QLineEdit::Password);
    dialog->layout()->addWidget(code);
    dialog->layout()->addWidget(
        new Button("closePairing", Text::tr("Close"), [dialog] { dialog->close(); }));
    const int width = window.width() * 2 / 5;
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
    code->setFocus();
}

} // namespace guesswork::live

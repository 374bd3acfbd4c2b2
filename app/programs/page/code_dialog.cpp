#include "programs/page/code_dialog.h"

#include "base/failure.h"
#include "base/text.h"
#include "widgets/controls.h"

#include <QDialog>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace guesswork {
void askForCode(QWidget& window, const Look& look, const QString& code,
                std::function<void(const QString&)> run) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("The code"));
    auto* box = new QPlainTextEdit(code);
    box->setObjectName("codeText");
    box->setAccessibleName(dialog->windowTitle());
    box->setPlaceholderText(Text::tr("Paste or type a program here."));
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setTabChangesFocus(true);
    box->setStyleSheet(QStringLiteral("font-family: \"%1\";")
                           .arg(look.font(1, QFont::Normal, true).families().join(u"\", \"")));
    auto* go = new Button("runCode", Text::tr("Run"), [dialog, box, run = std::move(run)] {
        if (box->toPlainText().trimmed().isEmpty())
            refuseCall(box->placeholderText());
        run(box->toPlainText());
        dialog->close();
    });
    go->setStrong(true);
    auto* grid = new QGridLayout(dialog);
    grid->addWidget(box, 0, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(new Button("close", Text::tr("Cancel"), [dialog] { dialog->close(); }), 1, 1);
    grid->addWidget(go, 1, 2);
    dialog->resize(look.px(44), look.px(30));
    dialog->open();
}

} // namespace guesswork

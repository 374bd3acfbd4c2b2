#include "widgets/confirmation.h"

#include "widgets/notice.h"

#include <QPushButton>

namespace guesswork {

void ask(QWidget& window, const QString& title, const QString& text, std::vector<Reply> replies) {
    auto* box = new QMessageBox(QMessageBox::Question, title, text, {}, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.button);
        if (!reply.text.isEmpty())
            button->setText(reply.text);
    }
    box->setDefaultButton(replies.front().button);
    box->setEscapeButton(replies.back().button);
    QObject::connect(box, &QMessageBox::finished, &window,
                     [&window, all = std::move(replies)](int choice) {
                         for (const Reply& reply : all)
                             if (reply.button == choice && reply.action)
                                 attempt(window, reply.action);
                     });
    box->open();
}

} // namespace guesswork

#include "picks/list_dialog.h"

#include "base/format.h"
#include "model/scene_edits.h"
#include "model/undoable_edit.h"
#include "picks/list_file.h"
#include "picks/picks_dialog.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>

namespace guesswork {

ListDialog::ListDialog(Classroom& room, QWidget* window)
    : QDialog(window), room_(room), scene_(room.store.scene()),
      encodings_(new Choice("encoding", tr("Encoding"),
                            [this](const QVariant& name) { showFile(name.toString()); })),
      message_(new QLabel), use_(new Button("useList", tr("Use this list"), [this] {
          QStringList notices;
          const Setup setup = setupAsTyped(notices);
          editUndoably(room_.store, room_.history,
                       [&](Scene& scene) { changeList(scene, *scene_.play.game, setup); });
          close();
      })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Your own list"));
    message_->setObjectName("listMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMinimumHeight(3 * window->fontMetrics().height());
    use_->setStrong(true);
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &ListDialog::check);

    auto* lists = new QHBoxLayout;
    for (const GameOption& option : scene_.play.game->options)
        if (std::holds_alternative<GameOption::ListField>(option.control))
            lists->addLayout(makePart(option), 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(encodings_);
    buttons->addStretch();
    buttons->addWidget(new Button("close", tr("Cancel"), [this] { close(); }));
    buttons->addWidget(use_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(lists, 1);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    encodings_->hide();
    // Typing or pasting then replaces the list that is in use.
    parts_.front().box->selectAll();
    parts_.front().box->setFocus();
    check();
    resize(std::min(window->width() * 9 / 10, window->height()), window->height() * 3 / 4);
}

QLayout* ListDialog::makePart(const GameOption& option) {
    const auto& field = std::get<GameOption::ListField>(option.control);
    auto* box = new QPlainTextEdit(field.text(scene_));
    box->setObjectName(option.key() + "Text");
    box->setAccessibleName(field.caption.text());
    box->setTabChangesFocus(true);
    connect(box, &QPlainTextEdit::textChanged, this, [this] {
        use_->setEnabled(true);
        pause_.start();
    });
    parts_.push_back({&option, box});
    auto* hint = new QLabel(field.hint.text());
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignTop);
    hint->setMinimumHeight(3 * parentWidget()->fontMetrics().height());
    auto* open = new Button(QByteArray(option.key() + "File"), tr("Open a file…"), [this, box] {
        askToOpen(*this, {tr("Tables (*.xlsx *.csv *.tsv *.txt)")},
                  [this, box](const NamedBytes& file) { holdFile(box, file); });
    });
    open->setAccessibleName(tr("%1: %2").arg(field.caption.text(), open->text()));
    auto* column = new QVBoxLayout;
    column->addWidget(captioned(field.caption.text(), box), 1);
    column->addWidget(hint);
    column->addWidget(open, 0, Qt::AlignLeft);
    return column;
}

void ListDialog::readFile(const QString& path) {
    openFile(*this, path, [this](const NamedBytes& file) { takeFile(file); });
}

void ListDialog::holdFile(QPlainTextEdit* box, const NamedBytes& file) {
    file_ = {QFileInfo(file.name).fileName(), file.bytes};
    fileBox_ = box;
    showControl(encodings_, false);
    showFile({});
}

void ListDialog::showFile(const QString& encoding) {
    // Laying out far more lines than any game takes would hold the window up.
    constexpr qsizetype mostSigns = 2'000'000;
    const std::optional<QString> text = listInFile(file_, encoding);
    if (text && text->size() > mostSigns)
        refuseData(
            tr("“%1” is too long for a list. Keep only the rows that are needed.").arg(file_.name));
    encodings_->present(encodingItems(), encoding);
    if (text) {
        fileBox_->setPlainText(*text);
        check();
        return;
    }
    showControl(encodings_, true);
    report(tr("“%1” does not decode. Choose its encoding below.").arg(file_.name), true);
}

Setup ListDialog::setupAsTyped(QStringList& notices) const {
    Scene scene = scene_;
    for (const auto& [option, box] : parts_) {
        const QString text = tabbedText(box->toPlainText());
        option->read(scene, text);
        notices << (option->notice ? option->notice(scene, text) : QString());
    }
    notices.prepend(listText(scene.play.game->words.labels(scene).setup));
    notices.removeAll(QString());
    return scene.play.setup;
}

void ListDialog::check() {
    pause_.stop();
    try {
        QStringList notices;
        setupAsTyped(notices);
        report(notices.join(u'\n'), false);
    } catch (const Failure& failure) {
        report(failure.message(), true);
    }
}

void ListDialog::report(const QString& text, bool wrong) {
    message_->setText(text);
    setStyleFlag(*message_, "wrong", wrong);
    enableControl(use_, !wrong);
}

} // namespace guesswork

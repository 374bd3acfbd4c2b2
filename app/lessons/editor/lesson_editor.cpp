#include "lessons/editor/lesson_editor.h"

#include "lessons/editor/scene_form.h"
#include "lessons/editor/scene_strip.h"
#include "lessons/editor/showing_list.h"
#include "lessons/file/lesson_file.h"
#include "lessons/views/lesson_words.h"
#include "widgets/notice.h"
#include "widgets/spoken.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>

namespace guesswork {

LessonEditor::LessonEditor(const Host& host, LessonEdits& edits)
    : QWidget(&host.window), host_(host), edits_(edits), lessons_(edits.lessons()),
      strip_(new QWidget(this)), side_(new QWidget(this)), tabs_(new QTabWidget) {
    for (QWidget* part : {strip_, side_}) {
        setRole(*part, QAccessible::Grouping);
        part->setAccessibleName(part == side_ ? tr("Edit the lesson") : tr("Scenes"));
    }
    buildStrip();
    buildSide();
    for (QWidget* field : findChildren<QWidget*>())
        if (field->testAttribute(Qt::WA_InputMethodEnabled))
            field->installEventFilter(this);
    const auto follow = [this] {
        for (QWidget* control : needScene_)
            enableControl(control, lessons_.isOpen());
        showControl(tabs_, lessons_.isOpen());
    };
    follow();
    connect(&lessons_, &LessonPlayer::changed, this, follow);
    connect(&edits_, &LessonEdits::refused, this,
            [this](const QString& why) { showNotice(*window(), why); });
    lower();
}

void LessonEditor::buildStrip() {
    const auto adding = [this](void (LessonEdits::*add)()) {
        return [this, add] {
            (edits_.*add)();
            focusNote();
        };
    };
    auto* game = new Button("addScene", tr("+ Game"), adding(&LessonEdits::addScene));
    auto* text = new Button("addTextScene", tr("+ Text"), adding(&LessonEdits::addTextScene));
    auto* copy = new Button("duplicateScene", tr("Duplicate"), [this] { edits_.duplicateScene(); });
    auto* remove = new Button("deleteScene", tr("Delete"), [this] { edits_.removeScene(); });
    game->explained(tr("Add a scene with this game"))->setStrong(true);
    text->explained(tr("Add a scene of text"))->setStrong(true);
    needScene_ = {copy, remove};
    auto* grid = new QGridLayout(strip_);
    grid->setContentsMargins(8, 5, 4, 4);
    int place = 0;
    for (Button* button : {game, text, copy, remove}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        grid->addWidget(button, place / 2, place % 2, place < 2 ? Qt::AlignBottom : Qt::AlignTop);
        ++place;
    }
    grid->addWidget(new SceneStrip(edits_, host_.look, host_.language), 0, 2, 2, 1);
    grid->setColumnStretch(2, 1);
}

void LessonEditor::buildSide() {
    QUndoStack& history = host_.room.history;
    auto* undo = new Button("undoEdit", tr("Undo"), [this] { host_.room.conductor.undo(); });
    undo->setEnabled(history.canUndo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &Button::setEnabled);
    auto* save = new Button("saveLesson", tr("Save"), [this] { emit saveWanted(); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(undo);
    buttons->addWidget(save);
    buttons->addStretch();
    buttons->addWidget(new Button("close", tr("Done"), [this] { emit closeWanted(); }));

    tabs_->setObjectName("editorTabs");
    tabs_->setAccessibleName(tr("The scene and the lesson"));
    tabs_->setDocumentMode(true);
    const auto addTab = [this](const QString& title, QWidget* form) {
        form->layout()->setContentsMargins(0, 8, 2, 0);
        auto* page = new QScrollArea;
        page->setFrameShape(QFrame::NoFrame);
        page->setFocusPolicy(Qt::NoFocus);
        page->setWidgetResizable(true);
        page->setWidget(form);
        tabs_->addTab(page, title);
    };
    addTab(tr("Scene"), new SceneForm(host_.room, edits_, host_.language));
    addTab(tr("What shows"), new ShowingList(edits_));
    addTab(tr("The lesson"), makePlanForm());
    needScene_.push_back(save);

    auto* layout = new QVBoxLayout(side_);
    layout->addLayout(buttons);
    layout->addWidget(tabs_, 1);
    layout->addStretch();
}

QWidget* LessonEditor::makePlanForm() {
    const auto writer = [this](LocalText Lesson::*text) {
        return [this, text](const QString& words) {
            Lesson plan = lessons_.lesson();
            plan.*text = reworded(plan.*text, words, host_.language);
            edits_.setPlan(std::move(plan));
        };
    };
    const auto boxFor = [&](LocalText Lesson::*text) {
        return textBoxOf(
            lessons_, [this, text] { return host_.language.pick(lessons_.lesson().*text); },
            writer(text));
    };
    auto* form = new QWidget;
    auto* title = new QLineEdit;
    connect(title, &QLineEdit::textEdited, this, writer(&Lesson::title));
    auto* minutes = new QSpinBox;
    minutes->setRange(0, mostMinutes);
    connect(minutes, &QSpinBox::valueChanged, this, [this](int value) {
        Lesson plan = lessons_.lesson();
        plan.minutes = value;
        edits_.setPlan(std::move(plan));
    });
    const auto follow = [=, this] {
        if (const QString words = host_.language.pick(lessons_.lesson().title);
            title->text() != words)
            title->setText(words);
        const QSignalBlocker quiet(minutes);
        minutes->setValue(static_cast<int>(lessons_.lesson().minutes));
    };
    follow();
    connect(&lessons_, &LessonPlayer::changed, form, follow);
    auto* layout = new QVBoxLayout(form);
    layout->addWidget(formRow("lessonTitle", tr("Title of the lesson"), title));
    layout->addWidget(formRow("lessonAim", tr("Aim"), boxFor(&Lesson::aim)), 1);
    layout->addWidget(formRow("lessonMinutes", tr("Minutes"), minutes));
    layout->addWidget(formRow("lessonTeacherNotes", tr("For the teacher; never projected"),
                              boxFor(&Lesson::teacherNotes)),
                      3);
    return form;
}

QRect LessonEditor::placeIn(const QRect& room) {
    // The look's own em follows what is left, so it cannot decide that.
    const int em = Look::emFor(room.size(), host_.settings.textScale);
    const QSize left(room.width() - std::min(19 * em, room.width() * 2 / 5),
                     room.height() - std::min(7 * em, room.height() / 5));
    setGeometry(room);
    side_->setGeometry(left.width(), 0, room.width() - left.width(), room.height());
    strip_->setGeometry(0, left.height(), left.width(), room.height() - left.height());
    return {room.topLeft(), left};
}

void LessonEditor::focusNote() {
    tabs_->setCurrentIndex(0);
    findChild<QWidget*>("sceneNote")->setFocus();
}

bool LessonEditor::isBusy() const {
    return findChild<SceneForm*>()->isBusy();
}

bool LessonEditor::eventFilter(QObject* shown, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::eventFilter(shown, event);
    // A field would claim Undo and Redo for a history of its own, and on some systems Ctrl+D and
    // Ctrl+E as well.
    const auto& key = *static_cast<QKeyEvent*>(event);
    return key.modifiers().testFlag(Qt::ControlModifier) &&
           !key.modifiers().testFlag(Qt::AltModifier) &&
           QList<int>{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_E}.contains(key.key());
}

void LessonEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colors& colors = host_.look.colors();
    painter.fillRect(side_->x(), 0, 1, height(), colors.grey);
    painter.fillRect(0, strip_->y(), strip_->width(), 1, colors.grey);
}

} // namespace guesswork

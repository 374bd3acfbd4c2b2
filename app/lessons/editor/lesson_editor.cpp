#include "lessons/editor/lesson_editor.h"

#include "lessons/editor/question_form.h"
#include "lessons/file/lesson_file.h"
#include "lessons/views/lesson_words.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSpinBox>
#include <QTabWidget>

namespace guesswork {

constexpr QKeyCombination undoKey = Qt::CTRL | Qt::Key_Z;
constexpr QKeyCombination redoKey = Qt::CTRL | Qt::Key_Y;
constexpr QKeyCombination otherRedoKey = Qt::CTRL | Qt::SHIFT | Qt::Key_Z;

template <class Holder>
QWidget* LessonEditor::bind(QPlainTextEdit* box, LocalText Holder::*text) {
    constexpr bool ofScene = std::is_same_v<Holder, Teaching>;
    const auto holder = [this]() -> const Holder& {
        if constexpr (ofScene)
            return lessons_.scene().teaching;
        else
            return lessons_.lesson();
    };
    box->setTabChangesFocus(true);
    box->setMinimumHeight(2 * box->fontMetrics().height());
    box->installEventFilter(this);
    connect(box, &QPlainTextEdit::textChanged, this, [=, this] {
        if (!lessons_.isOpen())
            return;
        Holder written = holder();
        written.*text = reworded(written.*text, box->toPlainText(), language_);
        if constexpr (ofScene) {
            Scene scene = lessons_.scene();
            scene.teaching = std::move(written);
            edits_.rewriteScene(std::move(scene));
        } else {
            edits_.setPlan(std::move(written));
        }
    });
    followers_.emplace_back([=, this] {
        const QString words = lessons_.isOpen() ? language_.pick(holder().*text) : QString();
        const QSignalBlocker quiet(box);
        if (box->toPlainText() != words) {
            box->setPlainText(words);
            box->moveCursor(QTextCursor::End);
        }
    });
    return box;
}

LessonEditor::LessonEditor(Classroom& room, LessonEdits& edits, const Language& language,
                           QWidget* window)
    : QDialog(window), edits_(edits), lessons_(edits.lessons()), language_(language),
      title_(new QLineEdit), scenes_(new QListWidget), note_(new QPlainTextEdit),
      minutes_(new QSpinBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Edit the lesson"));
    const auto named = [](const char* name, const QString& caption, QWidget* control) {
        control->setObjectName(name);
        control->setAccessibleName(caption);
        return captioned(caption, control);
    };

    scenes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* add =
        new Button("addScene", tr("Add the screen as a scene"), [this] { emit addWanted(); });
    add->setStrong(true);
    auto* replace = new Button("replaceScene", tr("Replace with the screen"),
                               [this] { edits_.replaceScene(); });
    auto* up = new Button("sceneUp", tr("Move up"), [this] { edits_.moveScene(-1); });
    auto* down = new Button("sceneDown", tr("Move down"), [this] { edits_.moveScene(1); });
    auto* remove = new Button("deleteScene", tr("Delete"), [this] { edits_.removeScene(); });
    auto* save = new Button("saveLesson", tr("Save"), [this] { emit saveWanted(); });
    auto* addText =
        new Button("addTextScene", tr("Add a scene of text"), [this] { emit addTextWanted(); });

    auto* tabs = new QTabWidget;
    tabs->setObjectName("editorTabs");
    tabs->setAccessibleName(tr("The scene and the lesson"));
    const auto addTab = [tabs](const QString& title, std::initializer_list<QWidget*> parts) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        for (QWidget* part : parts)
            layout->addWidget(part);
        tabs->addTab(page, title);
    };
    addTab(tr("Texts"),
           {named("sceneNote", tr("Note or question for the class"), bind(note_, &Teaching::note)),
            named("sceneReveal", tr("Answer, shown last"),
                  bind(new QPlainTextEdit, &Teaching::reveal)),
            named("sceneTeacherNotes", tr("For the teacher; never projected"),
                  bind(new QPlainTextEdit, &Teaching::teacherNotes))});
    addTab(tr("Question and reveal"), {new QuestionForm(edits_, language)});
    minutes_->setRange(0, mostMinutes);
    connect(minutes_, &QSpinBox::valueChanged, this, [this](int minutes) {
        Lesson plan = lessons_.lesson();
        plan.minutes = minutes;
        edits_.setPlan(std::move(plan));
    });
    addTab(tr("The lesson"), {named("lessonAim", tr("Aim"), bind(new QPlainTextEdit, &Lesson::aim)),
                              named("lessonMinutes", tr("Minutes"), minutes_),
                              named("lessonTeacherNotes", tr("For the teacher; never projected"),
                                    bind(new QPlainTextEdit, &Lesson::teacherNotes))});
    needScene_ = {tabs, replace, up, down, remove, save};
    QUndoStack* history = &room.history;
    auto* undo = new Button("undoEdit", tr("Undo"), [history] { history->undo(); });
    undo->setEnabled(history->canUndo());
    connect(history, &QUndoStack::canUndoChanged, undo, &Button::setEnabled);

    auto* grid = new QGridLayout(this);
    grid->addWidget(named("lessonTitle", tr("Title of the lesson"), title_), 0, 0, 1, 2);
    grid->addWidget(named("scenes", tr("Scenes"), scenes_), 1, 0);
    grid->addWidget(tabs, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    const auto addButtons = [grid](int row, std::initializer_list<QWidget*> buttons) {
        auto* line = new QHBoxLayout;
        grid->addLayout(line, row, 0, 1, 2);
        for (QWidget* button : buttons)
            line->addWidget(button);
    };
    addButtons(2, {add, addText, replace});
    addButtons(
        3, {up, down, remove, undo, save, new Button("close", tr("Close"), [this] { close(); })});

    // The window's own shortcuts do not reach a dialog.
    (new QShortcut(Qt::CTRL | Qt::Key_S, this, this, &LessonEditor::saveWanted))
        ->setAutoRepeat(false);
    (new QShortcut(Qt::CTRL | Qt::Key_D, this, this, &LessonEditor::addKeyPressed))
        ->setAutoRepeat(false);
    new QShortcut(undoKey, this, history, &QUndoStack::undo);
    for (const QKeyCombination key : {redoKey, otherRedoKey})
        new QShortcut(key, this, history, &QUndoStack::redo);
    title_->installEventFilter(this);
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& words) {
        Lesson plan = lessons_.lesson();
        plan.title = reworded(plan.title, words, language_);
        edits_.setPlan(std::move(plan));
    });
    connect(scenes_, &QListWidget::currentRowChanged, this,
            [this](int row) { edits_.select(row); });
    connect(&lessons_, &LessonPlayer::changed, this, &LessonEditor::refresh);
    connect(&edits_, &LessonEdits::refused, this,
            [this](const QString& why) { showNotice(*this, why); });
    refresh();
    edits_.setFollowsScreen(true);
}

void LessonEditor::done(int result) {
    edits_.setFollowsScreen(false);
    QDialog::done(result);
}

void LessonEditor::focusNote() {
    findChild<QTabWidget*>()->setCurrentIndex(0);
    note_->setFocus();
}

bool LessonEditor::eventFilter(QObject* shown, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QDialog::eventFilter(shown, event);
    // A field would claim these keys for a history of its own.
    const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
    return key == undoKey || key == redoKey || key == otherRedoKey;
}

void LessonEditor::refresh() {
    const Lesson& lesson = lessons_.lesson();
    const QSignalBlocker quietList(scenes_);
    while (scenes_->count() > std::ssize(lesson.scenes))
        delete scenes_->takeItem(0);
    for (int row = 0; row < std::ssize(lesson.scenes); ++row) {
        const QString note =
            language_.pick(lesson.scenes[row].teaching.note).left(120).simplified();
        if (row == scenes_->count())
            scenes_->addItem(QString());
        scenes_->item(row)->setText(
            QString::number(row + 1) + QStringLiteral(". ") +
            (note.isEmpty() ? lesson.scenes[row].play.game->words.labels(lesson.scenes[row]).title
                            : note));
    }
    scenes_->setCurrentRow(static_cast<int>(lessons_.index()));
    if (title_->text() != language_.pick(lesson.title))
        title_->setText(language_.pick(lesson.title));
    for (const auto& follow : followers_)
        follow();
    const QSignalBlocker quietMinutes(minutes_);
    minutes_->setValue(static_cast<int>(lesson.minutes));
    for (QWidget* control : needScene_)
        control->setEnabled(lessons_.isOpen());
}

} // namespace guesswork

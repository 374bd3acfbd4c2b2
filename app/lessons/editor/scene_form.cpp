#include "lessons/editor/scene_form.h"

#include "lessons/editor/question_form.h"
#include "lessons/editor/screen_taking.h"
#include "lessons/notes/picture.h"
#include "lessons/views/lesson_words.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QVBoxLayout>

namespace guesswork {
namespace {

/// The editor always takes Markdown, so a plain text is shown with its signs escaped.
Teaching inMarkdown(Teaching teaching) {
    if (!std::exchange(teaching.markdown, true))
        for (LocalText* text : {&teaching.note, &teaching.reveal})
            for (QString& words : *text)
                words = asMarkdown(words);
    return teaching;
}

bool needsMarkdown(const Teaching& teaching) {
    return std::ranges::any_of(
        teaching.note.values() + teaching.reveal.values(),
        [](const QString& words) { return formatted(words, true) != formatted(words, false); });
}

} // namespace

QPlainTextEdit* textBoxOf(LessonPlayer& lessons, std::function<QString()> read,
                          std::function<void(const QString&)> write) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    box->setMinimumHeight(3 * box->fontMetrics().height());
    const auto follow = [box, &lessons, read = std::move(read)] {
        const QString words = lessons.isOpen() ? read() : QString();
        const QSignalBlocker quiet(box);
        if (box->toPlainText() != words) {
            box->setPlainText(words);
            box->moveCursor(QTextCursor::End);
        }
    };
    follow();
    QObject::connect(&lessons, &LessonPlayer::changed, box, follow);
    QObject::connect(box, &QPlainTextEdit::textChanged, box,
                     [box, &lessons, write = std::move(write)] {
                         if (lessons.isOpen())
                             write(box->toPlainText());
                     });
    return box;
}

QWidget* formRow(const char* name, const QString& caption, QWidget* control) {
    control->setObjectName(name);
    control->setAccessibleName(caption);
    control->setSizePolicy(QSizePolicy::Ignored, control->sizePolicy().verticalPolicy());
    QWidget* row = captioned(caption, control);
    row->findChild<QLabel*>()->setWordWrap(true);
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(control, 1);
    return row;
}

SceneForm::SceneForm(Classroom& room, LessonEdits& edits, const Language& language)
    : room_(room), edits_(edits), lessons_(edits.lessons()), language_(language) {
    QPlainTextEdit* note = boxFor(&Teaching::note);
    note->setPlaceholderText(tr("# A heading\n**bold**\n- a list"));
    picture_ = new Button(
        "scenePicture", {}, [this] { changePicture(); }, Scale::Small);
    steps_ = new Choice("sceneSteps", {}, [this](const QVariant& steps) {
        Scene scene = lessons_.scene();
        setSteps(scene, static_cast<Steps>(steps.toInt()), room_.store.scene());
        edits_.rewriteScene(std::move(scene));
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(formRow("sceneNote", tr("Note or question for the class"), note), 2);
    layout->addWidget(picture_);
    layout->addWidget(formRow("sceneSteps", tr("Page Down plays"), steps_));
    layout->addWidget(new QuestionForm(room, edits, language));
    layout->addWidget(formRow("sceneReveal", tr("Answer, shown last"), boxFor(&Teaching::reveal)),
                      1);
    layout->addWidget(formRow("sceneTeacherNotes", tr("For the teacher; never projected"),
                              boxFor(&Teaching::teacherNotes)),
                      1);
    connect(&importer_, &Job::failed, this,
            [this](const Fault& fault) { showNotice(*picture_, fault.message()); });
    connect(&lessons_, &LessonPlayer::changed, this, &SceneForm::refresh);
    connect(&room.store, &Store::changed, this, &SceneForm::refresh);
    refresh();
}

QPlainTextEdit* SceneForm::boxFor(LocalText Teaching::*text) {
    return textBoxOf(
        lessons_,
        [this, text] { return language_.pick(inMarkdown(lessons_.scene().teaching).*text); },
        [this, text](const QString& words) {
            Scene scene = lessons_.scene();
            Teaching& teaching = scene.teaching;
            if (text != &Teaching::teacherNotes)
                teaching = inMarkdown(teaching);
            teaching.*text = reworded(teaching.*text, words, language_);
            teaching.markdown = teaching.markdown && needsMarkdown(teaching);
            edits_.rewriteScene(std::move(scene));
        });
}

void SceneForm::changePicture() {
    if (!lessons_.scene().teaching.picture.isEmpty()) {
        takePicture({});
        return;
    }
    askToOpen(*window(), {tr("Picture (*.png *.jpg *.jpeg)")},
              [form = QPointer(this), index = lessons_.index(),
               revision = lessons_.revision()](const NamedBytes& file) {
                  if (!form)
                      return;
                  form->importer_.start([file](const Task&) { return importPicture(file.bytes); },
                                        [=](const QByteArray& picture) {
                                            // Another scene may have been selected meanwhile.
                                            if (form->lessons_.revision() == revision &&
                                                form->lessons_.index() != index)
                                                form->edits_.select(index);
                                            attempt(*form->picture_,
                                                    [&] { form->takePicture(picture); });
                                        });
              });
}

void SceneForm::takePicture(const QByteArray& picture) {
    if (!lessons_.isOpen())
        return;
    Scene scene = lessons_.scene();
    scene.teaching.picture = picture;
    edits_.rewriteScene(std::move(scene));
}

void SceneForm::refresh() {
    if (!lessons_.isOpen())
        return;
    const Scene& scene = lessons_.scene();
    picture_->setText(scene.teaching.picture.isEmpty() ? tr("Add a picture…")
                                                       : tr("Remove the picture"));
    const Steps now = stepsOf(scene);
    Choice::Items items;
    const auto offer = [&](Steps steps, const QString& title, bool fits = true) {
        if (fits || steps == now)
            items.emplace_back(title, static_cast<int>(steps));
    };
    offer(Steps::WholeGame, tr("The whole game"));
    offer(Steps::FromHere, tr("From this step to the end"));
    offer(Steps::UpToHere, tr("Up to this step"));
    offer(Steps::Working, tr("The working"), room_.store.frame().working().steps > 0);
    offer(Steps::Repeats, tr("The repeated games"), scene.view.page != Page::Attachment);
    offer(Steps::None, tr("Nothing: it stays at this step"));
    steps_->present(items, static_cast<int>(now));
    showControl(steps_->parentWidget(), !isTextAlone(scene));
}

} // namespace guesswork

#include "lessons/views/notes_window.h"

#include "lessons/views/lesson_words.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QTextBrowser>

namespace guesswork {

NotesWindow::NotesWindow(Classroom& room, LessonPlayer& lessons, const Look& look,
                         const Language& language, QWidget* window)
    : QDialog(window), room_(room), look_(look), lessons_(lessons), language_(language),
      next_(new QLabel), page_(new QTextBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Teacher's notes"));
    page_->setObjectName("teacherNotes");
    page_->setAccessibleName(windowTitle());
    // The clicker's keys must reach the lesson from here too.
    page_->setFocusPolicy(Qt::NoFocus);
    next_->setObjectName("nextPress");
    next_->setWordWrap(true);
    const auto back = [&lessons] { lessons.backward(); };
    const auto forward = [&lessons] { lessons.forward(); };
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Left})
        new QShortcut(key, this, this, back);
    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Right})
        new QShortcut(key, this, this, forward);

    new QShortcut(Qt::Key_F8, this, this, &QDialog::close);

    auto* layout = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    layout->addWidget(page_, 1);
    layout->addLayout(row);
    row->addWidget(next_, 1);
    row->addWidget((new Button("notesBack", QStringLiteral("‹"), back))
                       ->explained(tr("Go back in the lesson (Page Up)")));
    row->addWidget((new Button("notesNext", QStringLiteral("›"), forward))
                       ->explained(tr("Go on in the lesson (Page Down)")));

    connect(&lessons, &LessonPlayer::changed, this, &NotesWindow::refresh);
    connect(&room.store, &Store::changed, this, &NotesWindow::refresh);
    connect(&look, &Look::changed, this, &NotesWindow::refresh);
    refresh();
}

QString NotesWindow::nextText() const {
    switch (lessons_.whatIsNext(room_.store.frame())) {
    case LessonPlayer::Next::Step:
    case LessonPlayer::Next::Working:
        return tr("Next: a step");
    case LessonPlayer::Next::RunGames:
        return tr("Next: the repeated games");
    case LessonPlayer::Next::Reveal:
        return tr("Next: the answer");
    case LessonPlayer::Next::Scene:
        return tr("Next: another scene");
    case LessonPlayer::Next::Nothing:
        break;
    }
    return tr("That is the end of the lesson.");
}

void NotesWindow::refresh() {
    if (!lessons_.isOpen()) {
        close();
        return;
    }
    const Lesson& lesson = lessons_.lesson();
    QString html;
    const auto add = [&](const QString& heading, QString text, double size) {
        if (text.isEmpty())
            return;
        html +=
            QStringLiteral(
                "<p style='color:%1; margin-bottom:0'><b>%2</b></p><p style='font-size:%3px; margin-top:2px; white-space:pre-wrap'>%4</p>")
                .arg(look_.colors().blue.name(), heading.toHtmlEscaped(),
                     QString::number(look_.px(size)),
                     text.remove(QChar(emphasisMark)).toHtmlEscaped());
    };
    const auto pick = [this](const LocalText& text) { return language_.pick(text); };
    const std::size_t index = lessons_.index();
    if (index == 0) {
        add(lesson.minutes > 0
                ? tr("Aim, in %n minute(s)", nullptr, static_cast<int>(lesson.minutes))
                : tr("Aim"),
            pick(lesson.aim), 1.05);
        add(tr("About this lesson"), pick(lesson.teacherNotes), 1.05);
    }
    add(tr("Scene %1 of %2").arg(index + 1).arg(lesson.scenes.size()),
        noteText(lessons_, language_), 1.05);
    add(tr("For you"), pick(lessons_.scene().teaching.teacherNotes), 1.25);
    add(lessons_.isRevealed() ? tr("On show") : tr("Not yet on show"),
        revealText(lessons_, language_), 1.05);
    if (index + 1 < lesson.scenes.size()) {
        const Teaching& next = lesson.scenes[index + 1].teaching;
        add(tr("The next scene"), wordsIn(formatted(pick(next.note), next.markdown)), 0.93);
    }
    // Setting it anew would scroll back to the top.
    if (std::exchange(shown_, html) != html)
        page_->setHtml(html);
    next_->setText(nextText());
    emit refreshed();
}

} // namespace guesswork

#include "window/lesson_bar.h"

#include "base/sentence.h"
#include "widgets/sentence_view.h"
#include "widgets/spoken.h"

#include <QLabel>

namespace guesswork {

LessonBar::LessonBar(Classroom& room, const Look& look, const Language& language, QWidget* parent)
    : Bar(room, look), language_(language), note_(new SentenceView("note", look, 1.4)),
      reveal_(new SentenceView("reveal", look, 1.4, &Colors::blue)), place_(new QLabel),
      next_(new Button("nextInLesson", QStringLiteral("›"), [&room] { room.lessons.forward(); })) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(tr("Lesson"));
    setParent(parent);
    auto* layout = new QHBoxLayout(this);
    space(layout, 0.4, {0.9, 0.25});
    layout->addWidget(note_, 2);
    layout->addSpacing(look.px(1));
    layout->addWidget(reveal_, 3);
    layout->addWidget((new Button("backInLesson", QStringLiteral("‹"), [&room] {
                          room.lessons.backward();
                      }))->explained(tr("Go back in the lesson (Page Up)")));
    layout->addWidget(place_);
    layout->addWidget(next_->explained(tr("Go on in the lesson (Page Down)")));
    connect(&room.lessons, &LessonPlayer::changed, this, &LessonBar::refresh);
    LessonBar::refresh();
}

void LessonBar::setBare(bool bare) {
    for (Button* button : findChildren<Button*>())
        showControl(button, !bare);
}

void LessonBar::refresh() {
    const LessonPlayer& lessons = room_.lessons;
    showControl(this, lessons.isOpen());
    if (!lessons.isOpen())
        return;
    const auto plain = [this](const LocalText& text) {
        return language_.pick(text).remove(QChar(emphasisMark));
    };
    note_->setFixedHeight(look_.px(3.9));
    const LocalText& note = lessons.scene().note;
    note_->present(plain(note.isEmpty() ? lessons.lesson().title : note));
    reveal_->present(lessons.isRevealed() ? plain(lessons.scene().reveal) : QString());
    reveal_->setVisible(lessons.isRevealed());
    place_->setText(
        QStringLiteral("%1 / %2").arg(lessons.index() + 1).arg(lessons.lesson().scenes.size()));
    enableControl(next_, !lessons.isAtEnd());
}

} // namespace guesswork

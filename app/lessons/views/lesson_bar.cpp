#include "lessons/views/lesson_bar.h"

#include "lessons/views/lesson_words.h"
#include "lessons/views/scene_texts.h"
#include "widgets/sentence_view.h"
#include "widgets/spoken.h"

#include <QLabel>

namespace guesswork {

LessonBar::LessonBar(Classroom& room, LessonPlayer& lessons, const Look& look,
                     const Language& language, QWidget* parent)
    : Bar(room, look), lessons_(lessons), language_(language),
      texts_(new SceneTexts(room, lessons, look, language, SceneTexts::Place::AbovePicture, this)),
      title_(new SentenceView("lessonName", look, 1.5, &Colors::muted)), place_(new QLabel),
      back_(new Button("backInLesson", QStringLiteral("‹"), [&lessons] { lessons.backward(); })),
      next_(new Button("nextInLesson", QStringLiteral("›"), [&lessons] { lessons.forward(); })),
      sequel_(
          new Button("nextLesson", tr("Next lesson"), [&lessons] { emit lessons.sequelWanted(); })),
      leave_(new Button("leaveText", QStringLiteral("×"), [this] { emit leaveWanted(); })) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(tr("Lesson"));
    setParent(parent);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QHBoxLayout(this);
    space(layout, 0.4, {0.9, 0.3});
    layout->addWidget(texts_, 1);
    layout->addWidget(title_, 1);
    layout->addSpacing(look.px(0.5));
    layout->addWidget(back_->explained(tr("Go back in the lesson (Page Up)")));
    layout->addWidget(place_);
    layout->addWidget(next_->explained(tr("Go on in the lesson (Page Down)")));
    layout->addWidget(sequel_);
    layout->addWidget(leave_->explained(tr("Stop presenting")));
    sequel_->setStrong(true);
    connect(&lessons, &LessonPlayer::changed, this, &LessonBar::refresh);
    LessonBar::refresh();
}

void LessonBar::setBare(bool bare) {
    bare_ = bare;
    texts_->setBare(bare);
    refresh();
}

void LessonBar::setPresenting(bool presenting) {
    presenting_ = presenting;
    refresh();
}

void LessonBar::refresh() {
    showControl(this, lessons_.isOpen());
    if (!lessons_.isOpen())
        return;
    const bool textAlone = isTextAlone(room_.store.scene());
    const bool offers = !bare_ && lessons_.isAtEnd() && !lessons_.sequel().isEmpty();
    title_->setVisible(textAlone);
    title_->setFixedHeight(look_.px(2.8));
    title_->present(plainText(lessons_.lesson().title, language_));
    place_->setText(
        QStringLiteral("%1 / %2").arg(lessons_.index() + 1).arg(lessons_.lesson().scenes.size()));
    const QString sequel = tr("Next lesson: %1").arg(plainText(lessons_.sequel(), language_));
    // Beside a note there is no room for the title.
    sequel_->setText(textAlone ? QString(sequel).replace(u'&', QStringLiteral("&&"))
                               : tr("Next lesson"));
    sequel_->setAccessibleName(sequel);
    showControl(sequel_, offers);
    showControl(back_, !bare_);
    showControl(next_, !bare_ && !offers);
    enableControl(next_, !lessons_.isAtEnd());
    // The bar that has this button otherwise is not on such a page.
    showControl(leave_, presenting_ && textAlone && !bare_);
}

} // namespace guesswork

#include "lessons/views/text_page.h"

#include "lessons/views/lesson_bar.h"

namespace guesswork {

TextPage::TextPage(Classroom& room, LessonPlayer& lessons, const Look& look,
                   const Language& language)
    : Bar(room, look),
      texts_(new SceneTexts(room, lessons, look, language, SceneTexts::Place::OnPage, this)) {
    space(new QVBoxLayout(this), 0, {4, 1.5});
    layout()->addWidget(texts_);
}

void addLessonBars(WindowContent& content, Classroom& room, LessonPlayer& lessons, const Look& look,
                   const Language& language) {
    content.setTextBars(new LessonBar(room, lessons, look, language, &content),
                        new TextPage(room, lessons, look, language));
    // The lesson's bars do not wait for a new scene's frame, so the panels must not either.
    QObject::connect(&lessons, &LessonPlayer::changed, &content, &WindowContent::followPage);
}

} // namespace guesswork

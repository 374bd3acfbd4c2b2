#pragma once

#include "lessons/views/scene_texts.h"
#include "stage/window_content.h"

namespace guesswork {

/// Stands in the panels' place in a scene of text alone.
class TextPage : public Bar {
public:
    TextPage(Classroom& room, LessonPlayer& lessons, const Look& look, const Language& language);

    void setBare(bool bare) override { texts_->setBare(bare); }

protected:
    void refresh() override {}

private:
    SceneTexts* texts_;
};

/// Gives the content the bar and the page that show a lesson's texts.
void addLessonBars(WindowContent& content, Classroom& room, LessonPlayer& lessons, const Look& look,
                   const Language& language);

} // namespace guesswork

#pragma once

#include "base/language.h"
#include "lessons/lesson_player.h"
#include "stage/bar.h"

class QLabel;

namespace guesswork {

class SceneTexts;
class SentenceView;

/// The way through the lesson, beside the scene's texts or, where those fill the page, its title.
class LessonBar : public Bar {
    Q_OBJECT

public:
    LessonBar(Classroom& room, LessonPlayer& lessons, const Look& look, const Language& language,
              QWidget* parent);

    void setBare(bool bare) override;
    void setPresenting(bool presenting) override;

protected:
    void refresh() override;

private:
    LessonPlayer& lessons_;
    const Language& language_;
    SceneTexts* texts_;
    SentenceView* title_;
    QLabel* place_;
    Button* back_;
    Button* next_;
    Button* sequel_;
    Button* leave_;
    bool bare_ = false;
    bool presenting_ = false;
};

} // namespace guesswork

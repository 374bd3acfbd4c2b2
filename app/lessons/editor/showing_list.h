#pragma once

#include "lessons/editor/lesson_edits.h"
#include "widgets/controls.h"

class QFormLayout;

namespace guesswork {

/// Says of each panel and figure of the current scene when the class sees it: always, after the
/// answer, or never.
class ShowingList : public QWidget {
    Q_OBJECT

public:
    explicit ShowingList(LessonEdits& edits);

private:
    void refresh();

    LessonEdits& edits_;
    QFormLayout* form_;
    std::map<QString, Choice*> rows_; ///< each is made when a scene first has its part
};

} // namespace guesswork

#pragma once

#include "base/language.h"
#include "window/bar.h"

class QLabel;

namespace guesswork {

class SentenceView;

/// The scene's note or question and, when its time comes, the answer.
class LessonBar : public Bar {
    Q_OBJECT

public:
    LessonBar(Classroom& room, const Look& look, const Language& language, QWidget* parent);

    void setBare(bool bare);

protected:
    void refresh() override;

private:
    const Language& language_;
    SentenceView* note_;
    SentenceView* reveal_;
    QLabel* place_;
    Button* next_;
};

} // namespace guesswork

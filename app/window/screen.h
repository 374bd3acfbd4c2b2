#pragma once

#include "base/language.h"
#include "io/picture_file.h"
#include "programs/marking.h"
#include "window/stage.h"

namespace guesswork {

class LessonBar;
class SceneTexts;
class RunBar;
class SetupBar;
class TransportBar;

/// All that is in the window. It holds no state, so a change of language simply makes a new one.
class Screen : public QWidget {
    Q_OBJECT

public:
    Screen(Classroom& room, Marking& marking, const Look& look, const Language& language);

    SetupBar& setupBar() const { return *setupBar_; }
    TransportBar& transportBar() const { return *transportBar_; }
    Stage& stage() const { return *stage_; }
    void setPresenting(bool presenting);
    /// For handouts: the lesson is shown without its buttons and fields.
    void setBare(bool bare);

    /// Paints one panel without its buttons or, given null, the whole screen.
    Drawing drawingOf(Panel* panel);

private:
    const Look& look_;
    SetupBar* setupBar_;
    Stage* stage_;
    TransportBar* transportBar_;
    RunBar* runBar_;
    LessonBar* lessonBar_;
    bool bare_ = false;
    QWidget* textPage_;
    SceneTexts* pageTexts_;
};

/// A screen that nobody sees, for pictures of a scene.
class Studio {
public:
    Studio(const Scene& scene, const Look::Options& options, const Language& language, QSize size);

    /// Lets the layout and the views catch up; true once nothing is left to work out.
    bool isSettled();

    Classroom room;
    Marking marking{room};
    Look look;
    Screen screen;
};

} // namespace guesswork

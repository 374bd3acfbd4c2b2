#pragma once

#include "feature/handout.h"
#include "handouts/lesson_stills.h"
#include "lessons/lesson_player.h"
#include "stage/still.h"

namespace guesswork {

/// A handout that is written from the stills of a lesson's scenes.
class LessonHandout : public Handout {
    Q_DECLARE_TR_FUNCTIONS(LessonHandout)

public:
    /// Names the scene at fault.
    QString explain(const Fault& fault) const override;

protected:
    /// Unless the layout is of the panels alone, still_ also shows each scene's texts.
    LessonHandout(Lesson lesson, const StillLayout& layout, const Language& language);

    /// Each adds the work of finding a scene's stills, as stillsOf() does, and of writing them.
    void addScenes(Count mostSteps);
    void addScene(std::size_t index, Count mostSteps);
    /// Adds a turn whose faults, and those of all that it adds, are told as that scene's.
    void inScene(std::size_t index, std::function<void()> turn);
    virtual void write(const LessonStill& still) = 0;

    const Lesson& lesson() const { return player_.lesson(); }
    /// The lesson's, or else a word for it.
    QString title() const;
    /// Of the scene that is being written.
    std::size_t sceneIndex() const { return player_.index(); }
    /// Null unless that scene has a checked question.
    const AnswerKey* key() const;

    const Language& language_;
    Still still_;

private:
    LessonPlayer player_;
    Frame lastFrame_; ///< the next scene keeps what it can of it
    std::optional<std::size_t> blamedScene_;
};

} // namespace guesswork

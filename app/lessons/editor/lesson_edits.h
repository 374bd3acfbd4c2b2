#pragma once

#include "lessons/lesson_player.h"

namespace guesswork {

/// The changes that a teacher makes to the open lesson. Each goes into the history.
class LessonEdits : public QObject {
    Q_OBJECT

public:
    LessonEdits(Classroom& room, LessonPlayer& lessons);

    LessonPlayer& lessons() const { return lessons_; }

    /// While it is on, a change on the screen is an edit of the current scene. Steps are not, so
    /// that a scene can be tried out.
    void setFollowsScreen(bool follows);
    void select(std::size_t index);

    /// Whether adding the screen would only repeat the current scene, which has no texts yet.
    bool wouldAddATwin() const;
    // These three add a scene after the current one. They throw Failure at a lesson's limits.
    void addScene();
    void addTextScene();
    void duplicateScene();
    void removeScene();
    /// Gives the current scene this index, if the lesson has it.
    void moveScene(std::size_t target);
    /// Takes all but the scenes.
    void setPlan(Lesson plan);
    /// Takes a change to the current scene. The screen's game stays, unless the scene opens
    /// otherwise or its question is of a new kind. Throws Failure for a picture too many.
    void rewriteScene(Scene written);

signals:
    /// The screen was not taken into the current scene.
    void refused(const QString& why);

private:
    void followScreen(bool withMoves = true);
    void insertScene(Scene scene);

    Classroom& room_;
    LessonPlayer& lessons_;
    bool follows_ = false;
    bool refusing_ = false;
};

} // namespace guesswork

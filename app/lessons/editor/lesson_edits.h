#pragma once

#include "lessons/lesson_player.h"

namespace guesswork {

/// The changes that a teacher makes to the open lesson. Each goes into the history.
class LessonEdits : public QObject {
    Q_OBJECT

public:
    LessonEdits(Classroom& room, LessonPlayer& lessons);

    LessonPlayer& lessons() const { return lessons_; }

    /// While it is on, a change to the screen's setup, players or panels is an edit of the current
    /// scene. Steps and moves are not, so that a scene can be tried out.
    void setFollowsScreen(bool follows);
    void select(std::size_t index);

    /// Whether adding the screen would only repeat the current scene, which has no texts yet.
    bool wouldAddATwin() const;
    /// Adds what is on screen after the current scene. What has just been changed on the screen was
    /// meant for the new scene, so the current one goes back to what it was.
    void addScene();
    void addTextScene();
    /// The current scene takes the screen with its moves and its step.
    void replaceScene();
    void removeScene();
    /// One place up if `by` is negative, else one down.
    void moveScene(int by);
    /// Takes all but the scenes.
    void setPlan(Lesson plan);
    /// Takes a change to the current scene. The screen's game stays, unless the question's kind is
    /// new.
    void rewriteScene(Scene written);

signals:
    /// The screen was not taken into the current scene.
    void refused(const QString& why);

private:
    void followScreen();
    Scene capture() const;
    /// The current scene, without the changes that it has just taken from the screen.
    const Scene& sceneBeforeScreen() const;

    Classroom& room_;
    LessonPlayer& lessons_;
    bool follows_ = false;
    bool refusing_ = false;
    std::optional<Scene> beforeScreen_;
    LessonPlayer::Revision afterScreen_{}; ///< `beforeScreen_` holds while the lesson is at this
};

} // namespace guesswork

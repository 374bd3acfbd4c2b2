#pragma once

#include "model/classroom.h"

namespace guesswork {

class QuizRound;

/// The open lesson: its scenes, the one on show, and the walk through them with two keys.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// Names one state of the lesson; undoing an edit brings back the one before.
    enum class Revision : Count {};

    explicit LessonPlayer(Classroom& room);
    ~LessonPlayer() override;

    const Lesson& lesson() const { return lesson_; }
    bool isOpen() const { return !lesson_.scenes.empty(); }
    std::size_t index() const { return index_; }
    /// Needs an open lesson.
    const Scene& scene() const { return lesson_.scenes[index_]; }
    bool isRevealed() const { return store_.scene().teaching.revealed; }
    void setRevealed(bool revealed);

    /// The question of the scene on show.
    QuizRound& round() const { return *round_; }
    /// The right answer to that question is still being worked out.
    bool isBusy() const;

    /// An empty lesson closes the open one. The path is empty if it has no file to be saved to.
    /// The history starts anew.
    void open(Lesson lesson, const QString& path);
    const QString& path() const { return path_; }
    Revision revision() const { return revision_; }
    bool hasUnsavedWork() const { return saved_ != revision_ && isOpen(); }
    /// Says which revision the file holds, if any.
    void markSaved(const QString& path, std::optional<Revision> saved);

    void show(std::size_t index);
    /// The next step, then the working, the repeated games, the reveal, and the next scene.
    /// With no lesson, just the next step.
    void forward();
    void backward();
    bool isAtEnd() const;

    enum class Next { Step, Working, RunGames, Reveal, Scene, Nothing };
    /// What forward() comes to. Needs an open lesson.
    Next whatIsNext(const Frame& frame) const;
    /// Makes forward() stop once where the class has yet to answer or act, and at the lesson's end.
    void setStops(bool stops) { stops_ = stops; }
    enum class Stop { None, ForAnswer, ForClass, AtEnd };
    /// The stop that it has made; the next forward() goes on.
    Stop stop() const;
    /// The title of the lesson that follows the open one; empty if there is none.
    const LocalText& sequel() const { return sequel_; }
    void setSequel(const LocalText& title);

    /// Whether adding the screen would only repeat the current scene, which has no texts yet.
    bool wouldAddATwin() const { return isOpen() && capture() == scene(); }

    // Each edit goes into the history.

    /// Adds what is on screen after the current scene.
    void addScene();
    void addTextScene();
    void replaceScene();
    void removeScene();
    /// One place up if `by` is negative, else one down.
    void moveScene(int by);
    void setTitle(const LocalText& title);
    void setTexts(const LocalText& note, const LocalText& reveal);
    /// Takes all but the scenes.
    void setPlan(Lesson plan);
    /// Takes a change to the current scene's texts, visibility or quiz. The screen's game stays,
    /// unless the quiz has brought another guesser.
    void rewriteScene(Scene written);

signals:
    void changed();
    void sequelWanted();

private:
    void goOn(const Frame& frame);
    /// That which is due before `next`, given the one just made.
    Stop stopBefore(Next next, Stop made, const Frame& frame) const;
    void goBack();

    Scene capture() const;
    /// Brings the screen into line with an edit of the current scene.
    void showTeaching();
    void insertScene(Scene scene);

    enum class Field { None, Plan, Scene };
    /// Puts `scenes` in place of the `count` scenes from `at` on.
    struct Change {
        std::size_t at = 0;
        std::size_t count = 0;
        std::vector<Scene> scenes = {};
        std::size_t index = 0;           ///< the current scene afterwards
        bool shows = false;              ///< that scene is put on screen
        std::optional<Lesson> plan = {}; ///< without scenes
        Field typedIn = Field::None;
        int text = 0; ///< which of its texts
        bool erases = false;
    };
    class Edit;
    void apply(Change change);
    Revision newRevision() { return Revision{++revisions_}; }

    Store& store_;
    Conductor& conductor_;
    RepeatRunner& repeats_;
    QUndoStack& history_;
    Lesson lesson_;
    QString path_;
    std::size_t index_ = 0;

    bool gamesStarted_ = false;
    bool stops_ = false;
    Stop stop_ = Stop::None;
    Count stopBeat_ = 0; ///< a move by the class ends the stop
    LocalText sequel_;
    std::unique_ptr<QuizRound> round_;
    Count revisions_ = 0;
    Revision revision_{};
    std::optional<Revision> saved_;
};

} // namespace guesswork

#pragma once

#include "lessons/scene_reveal.h"
#include "model/classroom.h"

namespace guesswork {

class AnswerKey;
class QuizRound;

/// The open lesson: its scenes, the one on show, and the walk through them with two keys.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// Names one state of the lesson; undoing an edit brings back the one before.
    enum class Revision : Count {};

    explicit LessonPlayer(Classroom& room);
    /// For stills, whose store is given its frames by others.
    LessonPlayer(Classroom& room, Lesson lesson);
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

    /// Puts `scenes` in place of the `count` scenes from `at` on.
    struct Patch {
        std::size_t at = 0;
        std::size_t count = 0;
        std::vector<Scene> scenes = {};
        std::size_t index = 0;                 ///< the current scene afterwards
        std::optional<Lesson> plan = {};       ///< all else of the lesson; it has no scenes
        std::optional<Revision> revision = {}; ///< a new one if empty
    };
    /// Returns the patch that takes it back. Unless `reloads` is set, the screen keeps its game.
    Patch apply(Patch patch, bool reloads);

    /// Opens a scene afresh, and forgets what the class has made of the others.
    void show(std::size_t index);
    /// For stills: as show(), with the key to the scene's quiz, and the store is left alone.
    void standAt(std::size_t index, const std::optional<AnswerKey>& key);
    /// The next step, then the working, the repeated games, the reveal, and the next scene.
    /// With no lesson, just the next step.
    void forward();
    /// Retraces forward(). A scene that either has left comes back as it was left, and one
    /// that was skipped as it would have ended.
    void backward();
    bool isAtEnd() const;
    /// Is asked first by forward() and backward(), and returns whether it has taken the key.
    using Gate = std::function<bool(bool forward)>;
    void setGate(Gate gate) { gate_ = std::move(gate); }
    /// The class has answered in another way, so forward() does not wait for it in this scene.
    void skipStops() { answered_ = true; }

    enum class Next { Step, Working, RunGames, Reveal, Scene, Nothing };
    /// What forward() comes to. Needs an open lesson.
    Next whatIsNext(const Frame& frame) const;
    /// Makes forward() stop once where the class has yet to answer or act, and at the lesson's end.
    void setStops(bool stops) { stops_ = stops; }
    enum class Stop { None, ForAnswer, ForClass, AtEnd };
    /// The stop that it has made; the next forward() goes on.
    Stop stop() const;
    /// Whether the reveal comes next, and has the computer play in place of the class.
    bool computerPlaysNext() const;
    /// The title of the lesson that follows the open one; empty if there is none.
    const LocalText& sequel() const { return sequel_; }
    void setSequel(const LocalText& title);

signals:
    void changed();
    void sequelWanted();

private:
    /// What the class has made of a scene.
    struct Visit {
        Scene screen;
        Played games = {};
        bool gamesStarted = false;
        std::optional<Scene> beforeReveal = {};
    };

    static Visit endingOf(const Scene& scene);
    void enter(std::size_t index, std::optional<Visit> earlier);
    void walkTo(std::size_t index);
    /// Gives the screen the texts, the question and the visibility of the current scene.
    void showTeaching();

    void goOn(const Frame& frame);
    /// The stop that is due before `next`, given the one just made.
    Stop stopBefore(Next next, Stop made, const Frame& frame) const;
    void goBack();
    /// False if the working is not the last thing that forward() has moved.
    bool goBackInWorking();
    Revision newRevision() { return Revision{++revisions_}; }

    Store& store_;
    Conductor& conductor_;
    RepeatRunner& repeats_;
    QUndoStack& history_;
    Lesson lesson_;
    QString path_;
    Count revisions_ = 0;
    Revision revision_{};
    std::optional<Revision> saved_;
    LocalText sequel_;

    std::size_t index_ = 0;
    Range beats_; ///< where the current scene opens, and how far forward() steps it
    bool gamesStarted_ = false;
    std::optional<Scene> beforeReveal_;   ///< the screen, if the reveal has played its game on
    std::map<std::size_t, Visit> visits_; ///< of the scenes that the two keys have left
    Gate gate_;
    bool answered_ = false;
    bool stops_ = false;
    Stop stop_ = Stop::None;
    Count stopBeat_ = 0; ///< a move by the class ends the stop
    std::unique_ptr<QuizRound> round_;
};

} // namespace guesswork

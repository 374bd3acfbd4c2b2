#pragma once

#include "lessons/lesson_player.h"
#include "live/activities/activity.h"

namespace guesswork::live {

class OwnGames;
class Poll;

struct Student {
    QString name; ///< never projected unasked; may be empty
    bool isPresent = false;
};

/// Who is in the class, and what it is doing. It follows the window: a lesson's question and a
/// guess that the class is to make or predict are put to everyone, and take a press of the clicker
/// of their own once somebody has answered.
class LiveClass : public QObject {
    Q_OBJECT

public:
    /// What the teacher can start at any time.
    enum class Game { EveryonePlays, EveryonePicks, AgainstAi, Predict };
    static constexpr std::array games{Game::EveryonePlays, Game::EveryonePicks, Game::AgainstAi,
                                      Game::Predict};
    /// A question of a lesson that has been put to the class.
    struct Asked {
        std::size_t scene;
        std::shared_ptr<Activity> activity;
    };

    LiveClass(Classroom& room, LessonPlayer& lessons);
    ~LiveClass() override;

    const Classroom& room() const { return room_; }
    LessonPlayer& lessons() const { return lessons_; }

    bool isOn() const { return on_; }
    void begin();
    /// Forgets the students and all that they have sent.
    void end();
    bool isBusy() const;

    /// The page that says how to join covers the window.
    bool isJoining() const { return joining_; }
    void setJoining(bool joining);
    /// The window has not been on show since the class began, so phones know nothing of it.
    bool isGathering() const { return gathering_; }

    const std::map<StudentId, Student>& students() const { return students_; }
    Count present() const;
    void setStudent(StudentId id, const Student& student);
    /// With all that they have sent.
    void remove(StudentId id);

    /// Null if there is nothing to do but watch.
    Activity* activity() const { return activity_.get(); }
    const Poll* poll() const;
    const OwnGames* ownGames() const;
    /// The activity is one of the games that has the window to itself.
    bool isAside() const { return aside_ != nullptr; }
    const std::vector<Asked>& asked() const { return asked_; }

    void start(Game game);
    /// Passes over an answer to another round. Throws Failure.
    void take(StudentId student, qint64 round, const QString& text, Count turn);
    /// Throws Failure.
    Hands takeHands(const QString& text);
    /// Brings the activity into line with the window, which else happens in a moment.
    void follow();

signals:
    /// For the projector. Answers that come together are told of together.
    void changed();
    /// What this student's phone is to show; 0 for everyone's.
    void outdated(int student);
    void marksChanged();
    void failed(const QString& message);

private:
    bool takeClick(bool forward);
    void finishAside();
    std::shared_ptr<Activity> question();
    std::shared_ptr<Activity> nextGuess();
    std::shared_ptr<Activity> adopt(std::shared_ptr<Activity> activity);
    /// Has changed() sent: at once for a change of the window, else with whatever else comes.
    void outdate(StudentId student);

    Classroom& room_;
    LessonPlayer& lessons_;
    bool on_ = false;
    bool joining_ = false;
    bool gathering_ = false;
    bool questionWaits_ = false; ///< the teacher has started a game in its place
    bool stale_ = false;
    std::map<StudentId, Student> students_;
    std::vector<Asked> asked_;
    std::shared_ptr<Activity> aside_;
    Setup setupBehindAside_;
    std::shared_ptr<Poll> guess_;
    std::shared_ptr<Activity> activity_;
    QTimer due_;
};

} // namespace guesswork::live

#pragma once

#include "base/job.h"
#include "programs/page/class_list.h"

namespace guesswork {

/// Judges programs off the GUI thread. Where they cannot be confined, nothing runs until the
/// teacher allows it, which holds until the window closes.
class ProgramRunner : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::vector<ProgramSource> programs;
        Assignment assignment;
        std::optional<Case> alone; ///< the one secret to try, in a game that has too many
        std::function<void(std::vector<ProgramSource> judged)> done;
    };

    explicit ProgramRunner(QString python) : options_{std::move(python)} {}

    /// Takes the place of what that job was doing.
    void start(Job& job, const Request& request);

    const RunOptions& options() const { return options_; }
    void setPython(const QString& name);
    /// Lets a test stand in for a computer that cannot confine programs.
    void setFindConfinement(Confinement (*find)(const Task&)) { findConfinement_ = find; }

signals:
    /// A run has started or ended.
    void changed();
    void pythonNamed(const QString& name);
    /// Calling `allow` starts the run after all.
    void cannotConfine(const QString& cause, const std::function<void()>& allow);

private:
    RunOptions options_;
    Confinement (*findConfinement_)(const Task&) = findConfinement;
};

} // namespace guesswork

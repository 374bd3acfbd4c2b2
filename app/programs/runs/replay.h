#pragma once

#include "programs/runs/program_run.h"

#include <map>

namespace guesswork {

/// A program's run on one case, cut into beats: one to a line, or a look and what follows from it.
class Replay {
public:
    explicit Replay(const ProgramRun& run);

    struct Moment {
        std::optional<std::size_t> step; ///< the line just run
        std::size_t looks = 0;           ///< how many have been made
        bool isLook = false;             ///< the last of them is made just now
    };

    /// The items or guesses in order. One that a loop comes back to is there again.
    const std::vector<Value>& looks() const { return looks_; }
    /// At this beat the outcome is known. It is 0 for a case that was not run.
    Count lastBeat() const { return std::ssize(moments_) - 1; }
    /// Held within the run.
    const Moment& at(Count beat) const;

private:
    void followLines(const Trace& trace);
    void keepLooks(const Trace& trace);
    void followLooks(const CaseResult& result);

    std::vector<Value> looks_;
    std::vector<Moment> moments_{Moment()};
};

/// What the current pass of a loop has shown, by line: "5 <= 6", or "4 → 5" for the line just run.
std::map<int, QString> lineNotes(const Trace& trace, std::size_t step);

struct ValueChange {
    QString name;
    QString before; ///< empty for a new variable
    QString after;
};
/// The simple values that a line assigns.
std::vector<ValueChange> changesAt(const Trace& trace, std::size_t step);

/// The names of the variables that point into a list, by index, from −1 to its length.
std::map<Value, QStringList> pointersAt(const Trace& trace, std::size_t step);

} // namespace guesswork

#pragma once

#include "guesswork/task.h"

#include <deque>
#include <memory>

namespace guesswork {

/// A long piece of work in turns: slow parts that may run on any thread, each followed by a quick
/// part that needs the GUI thread, such as painting. The command line runs it all in one call; the
/// window gives each turn to a Job.
///
/// What a quick part adds is done before all that was waiting, so it reads like a nested call.
class WorkQueue {
public:
    using QuickPart = std::function<void()>;
    using Turn = std::function<QuickPart(const Task&)>;

    /// As Job::start(): `work` takes a Task and must own its inputs, and `done` gets its result.
    template <class Work, class Done>
    void add(Work work, Done done) {
        insert([work = std::move(work), done = std::move(done)](const Task& task) -> QuickPart {
            auto result = std::make_shared<decltype(work(task))>(work(task));
            return [done, result] { done(std::move(*result)); };
        });
    }
    /// Adds a turn with no slow part.
    void then(QuickPart done) {
        insert([done = std::move(done)](const Task&) { return done; });
    }

    bool isEmpty() const { return turns_.empty(); }
    Turn takeNext() {
        Turn next = std::move(turns_.front());
        turns_.pop_front();
        added_ = 0;
        return next;
    }
    /// On the calling thread, which is the GUI thread.
    void runAll(const Task& task) {
        while (!isEmpty())
            takeNext()(task)();
    }

private:
    void insert(Turn turn) { turns_.insert(turns_.begin() + added_++, std::move(turn)); }

    std::deque<Turn> turns_;
    std::ptrdiff_t added_ = 0; ///< since the last turn was taken
};

} // namespace guesswork

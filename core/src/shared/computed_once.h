#pragma once

#include "guesswork/task.h"

#include <condition_variable>
#include <mutex>
#include <optional>

namespace guesswork {

/// A value worked out by the first thread that asks. Unlike with std::call_once, those that wait
/// for it can be cancelled too. If the work throws, the next to ask starts it again.
template <typename T>
class ComputedOnce {
public:
    template <typename Compute>
    const T& get(const Task& task, Compute compute) const {
        std::unique_lock lock(mutex_);
        if (!idle_.wait(lock, task.stop, [this] { return !busy_; }))
            throw Cancelled();
        if (!value_) {
            const Busy busy(*this, lock);
            value_ = compute();
        }
        return *value_;
    }

private:
    /// Lets go of the lock while the work runs.
    class Busy {
    public:
        Busy(const ComputedOnce& owner, std::unique_lock<std::mutex>& lock)
            : owner_(owner), lock_(lock) {
            owner_.busy_ = true;
            lock_.unlock();
        }
        ~Busy() {
            lock_.lock();
            owner_.busy_ = false;
            owner_.idle_.notify_all();
        }

    private:
        const ComputedOnce& owner_;
        std::unique_lock<std::mutex>& lock_;
    };

    mutable std::mutex mutex_;
    mutable std::condition_variable_any idle_;
    mutable bool busy_ = false;
    mutable std::optional<T> value_;
};

} // namespace guesswork

#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace guesswork {

/// Thrown out of slow work whose Task was told to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets a caller stop slow work and follow it. A default Task does neither.
struct Task {
    std::stop_token stop;
    /// Gets the share done, from 0 to 1, perhaps often and from any thread.
    std::function<void(double)> onProgress;

    void check() const {
        if (stop.stop_requested())
            throw Cancelled();
    }
    void report(double shareDone) const {
        check();
        if (onProgress)
            onProgress(shareDone);
    }
    /// For inner work, whose own progress would mislead.
    Task silent() const { return {stop, {}}; }
};

} // namespace guesswork

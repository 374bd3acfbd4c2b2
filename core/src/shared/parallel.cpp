#include "shared/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace guesswork {

void forEachInParallel(std::size_t count, unsigned threads, const Task& task,
                       const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    std::size_t done = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
                const std::scoped_lock lock(reporting);
                task.report(static_cast<double>(++done) / static_cast<double>(count));
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(wanted, count))
        others.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace guesswork

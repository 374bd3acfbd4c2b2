#pragma once

#include "guesswork/task.h"

#include <cstddef>
#include <functional>

namespace guesswork {

/// Calls work(index) for each index below `count`, the lower ones first, and reports the share
/// that is done. With 0 threads it takes all cores. What a call throws is thrown on, once the
/// calls under way have ended; these should heed the task's stop.
void forEachInParallel(std::size_t count, unsigned threads, const Task& task,
                       const std::function<void(std::size_t)>& work);

} // namespace guesswork

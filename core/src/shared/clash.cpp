#include "shared/clash.h"

namespace guesswork {

// De Siqueira and Puget, "Explanation-based generalisation of failures" (1988): add turns until
// they clash. The one that tipped it is needed, and those not yet added are not.
std::vector<std::size_t> findClash(const Game& game, std::span<const Turn> turns,
                                   const Task& task) {
    if (turns.empty())
        return {};
    const std::size_t last = turns.size() - 1;
    const auto clashes = [&](const PositionPtr& position) {
        task.check();
        return !position->after(turns[last])->isPossible(task);
    };

    std::vector<std::size_t> clash;
    PositionPtr needed = game.start();
    for (std::size_t earliest = 0; earliest < last && !clashes(needed);) {
        std::size_t index = last - 1;
        PositionPtr trial = needed->after(turns[index]);
        while (index > earliest && !clashes(trial))
            trial = trial->after(turns[--index]);
        clash.push_back(index);
        needed = needed->after(turns[index]);
        earliest = index + 1;
    }
    clash.push_back(last);
    return clash;
}

} // namespace guesswork

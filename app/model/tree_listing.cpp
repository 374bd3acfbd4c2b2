#include "model/tree_listing.h"

#include "base/failure.h"
#include "base/format.h"
#include "shared/referee.h"

#include <QCoreApplication>

#include <algorithm>

namespace guesswork {
namespace {

[[noreturn]] void refuseSize() {
    refuseCall(
        QCoreApplication::translate(
            "Export",
            "This tree has more than %1 nodes, too many to be of use. Choose a smaller game or fewer levels.")
            .arg(countText(mostListedNodes)));
}

std::vector<Answer> answersTo(const Game& game, const Position& position, Value guess,
                              const Task& task) {
    const Split split = position.split(guess, task);
    std::vector<Answer> answers;
    for (const Answer answer : game.answers()) {
        // A sample can miss a rare answer.
        if (split.find(answer) ||
            (split.sampled && position.after({guess, answer})->isPossible(task)))
            answers.push_back(answer);
    }
    return answers;
}

} // namespace

std::vector<ListedNode> listTree(const Scene& scene, const Game& game, const Strategy& strategy,
                                 std::optional<Count> depth, const Task& task) {
    if (!depth)
        scene.play.game->tree.requireEnd();
    // Every secret has a node of its own in the whole tree.
    if (game.secretCount() > mostListedNodes && !depth)
        refuseSize();

    struct Unlisted {
        PositionPtr position;
        ListedNode node;
    };
    const Task inner = task.silent();

    std::vector<Unlisted> waiting{{game.start(), {}}};
    std::vector<ListedNode> nodes;
    while (!waiting.empty()) {
        if (std::ssize(nodes) == mostListedNodes)
            refuseSize();
        task.report(std::min(1.0, static_cast<double>(nodes.size()) /
                                      static_cast<double>(game.secretCount())));
        auto [position, node] = std::move(waiting.back());
        waiting.pop_back();
        const std::optional<Value> found = position->found();
        node.isSecret = found.has_value();
        node.value =
            found ? *found : checkedGuess(game, strategy, *position, {}, scene.play.seed, inner);
        node.remaining = position->remaining();
        nodes.push_back(node);
        if (found || node.depth == depth)
            continue;
        std::vector<Answer> answers = answersTo(game, *position, node.value, inner);
        std::ranges::reverse(answers); // The last to wait is the first to be listed.
        for (const Answer answer : answers) {
            if (!isRightGuess(scene, game, {node.value, answer}))
                waiting.push_back({position->after({node.value, answer}),
                                   {.depth = node.depth + 1, .answer = answer}});
        }
    }
    return nodes;
}

} // namespace guesswork

#include "programs/runs/run_tree.h"

#include <algorithm>
#include <map>

namespace guesswork {
namespace {

struct Path {
    Value target;
    Verdict verdict;
    std::vector<Value> looks;
};
using Paths = std::vector<const Path*>;

Path pathOf(const CaseResult& result, std::size_t most) {
    Path path{result.tried.target, verdictOf(result.finding), {}};
    for (const Value look : result.looks) {
        const Value seen = result.tried.length > 0 ? itemAt(look) : look;
        if (path.looks.size() <= most && std::ranges::count(path.looks, seen) == 0)
            path.looks.push_back(seen);
    }
    return path;
}

RunNode leafOf(const Paths& paths, const RunTreeWish& wish) {
    RunNode leaf{.targets = {paths.front()->target, paths.back()->target}};
    for (const Path* path : paths) {
        leaf.shown = leaf.shown || path->target == wish.shown;
        if (leaf.verdict == Verdict::Correct)
            leaf.verdict = path->verdict;
    }
    return leaf;
}

/// What the runs do after `depth` looks: those that end alike side by side share a leaf.
std::vector<RunNode> branchesOf(const Paths& paths, std::size_t depth, const RunTreeWish& wish) {
    std::map<Value, Paths> goingOn;
    std::vector<Paths> ending;
    for (const Path* before = nullptr; const Path* path : paths) {
        if (depth < path->looks.size())
            goingOn[path->looks[depth]].push_back(path);
        else if (!ending.empty() && ending.back().back() == before &&
                 before->verdict == path->verdict)
            ending.back().push_back(path);
        else
            ending.push_back({path});
        // A target that is found stands between the leaves on either side of it.
        if (depth > 0 && depth == path->looks.size() && path->looks.back() == path->target &&
            path->verdict == Verdict::Correct) {
            ending.back().pop_back();
            if (ending.back().empty())
                ending.pop_back();
        }
        before = path;
    }
    std::vector<RunNode> nodes;
    nodes.reserve(ending.size() + goingOn.size());
    for (const Paths& group : ending)
        nodes.push_back(leafOf(group, wish));
    for (const auto& [look, group] : goingOn) {
        RunNode& node = nodes.emplace_back(leafOf(group, wish));
        node.folded = depth >= (node.shown ? wish.pathDepth : wish.depth);
        if (!node.folded) {
            node.look = look;
            node.children = branchesOf(group, depth + 1, wish);
        }
    }
    std::ranges::sort(nodes, {}, [](const RunNode& node) { return node.targets.low; });
    return nodes;
}

} // namespace

RunNode buildRunTree(std::span<const CaseResult> cases, const RunTreeWish& wish) {
    std::vector<Path> paths;
    for (const CaseResult& result : cases)
        paths.push_back(pathOf(result, std::max(wish.depth, wish.pathDepth)));
    Paths all;
    for (const Path& path : paths)
        all.push_back(&path);
    return {.children = branchesOf(all, 0, wish)};
}

std::vector<Value> itemsNeverSeen(std::span<const CaseResult> cases) {
    std::vector<Value> items;
    for (Value index = 0; !cases.empty() && index < cases.front().tried.length; ++index) {
        const auto sees = [index](const CaseResult& result) {
            return std::ranges::count(result.looks, index) > 0;
        };
        if (std::ranges::none_of(cases, sees))
            items.push_back(itemAt(index));
    }
    return items;
}

std::vector<CaseResult> casesPlayedBy(const Strategy& strategy, const Game& game,
                                      std::span<const CaseResult> cases, const Task& task) {
    std::vector<CaseResult> played;
    for (const CaseResult& result : cases) {
        task.check();
        const Value secret = game.secretAt(std::ssize(played));
        std::vector<Value>& looks = played.emplace_back(CaseResult{result.tried}).looks;
        for (PositionPtr position = game.start(); !position->found();) {
            looks.push_back(strategy.guess(*position, 0, task));
            position = position->after({looks.back(), game.truthfulAnswer(secret, looks.back())});
        }
    }
    return played;
}

} // namespace guesswork

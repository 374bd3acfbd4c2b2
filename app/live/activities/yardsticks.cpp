#include "live/activities/yardsticks.h"

#include "model/work_out.h"

namespace guesswork::live {
namespace {

std::vector<std::vector<Turn>> topOfTree(const Frame& frame, const Task& task) {
    constexpr std::size_t mostNodes = 127;
    std::vector<std::pair<PositionPtr, std::vector<Turn>>> nodes{{frame.line().position(), {}}};
    std::vector<std::vector<Turn>> tree;
    for (std::size_t index = 0; index < std::min(nodes.size(), mostNodes); ++index) {
        auto [position, turns] = nodes[index];
        if (position->found())
            break;
        turns.push_back({frame.engine->strategy().guess(*position, frame.scene->play.seed, task)});
        tree.push_back(turns);
        for (const Branch& branch : position->split(turns.back().guess, task).branches) {
            turns.back().answer = branch.answer;
            if (PositionPtr after = position->after(turns.back()); !after->found())
                nodes.emplace_back(std::move(after), turns);
        }
    }
    return tree;
}

} // namespace

Yardsticks yardsticksOf(Scene scene, const Task& task) {
    std::vector<std::string> rivals = scene.play.game->rivals;
    std::erase_if(rivals, [&](const std::string& rival) {
        try {
            validate(scene.play.setup, rival);
            return false;
        } catch (const Error&) {
            return true;
        }
    });
    if (!rivals.empty())
        scene.play.strategy = rivals.front();
    scene.play.guesser = Guesser::Ai;
    scene.teaching = {};
    scene.view = {.beat = scene.view.beat};

    Yardsticks yardsticks{workOut(std::move(scene), {}, task)};
    Frame& frame = yardsticks.frame;
    auto ratings = std::make_shared<GuessRatings>(*frame.ratings);
    ratings->chosen.reset();
    frame.ratings = std::move(ratings);
    const GamePtr& game = frame.engine->game;
    for (const std::string& rival : rivals) {
        Analysis exact = analyze(*game, *makeStrategy(game, rival, task), task);
        if (exact.mean && exact.distribution && !exact.distribution->empty())
            yardsticks.exact.push_back({rival, *exact.mean, std::move(*exact.distribution)});
    }
    yardsticks.tree = topOfTree(frame, task);
    return yardsticks;
}

} // namespace guesswork::live

#include "model/frame.h"

#include "model/scene_edits.h"

#include <algorithm>

namespace guesswork {
namespace {

/// As if it had been played no further than the beat on show.
Line withoutFuture(Line line) {
    line.turns.resize(line.guessesShown());
    if (const PlayedTurn* open = line.openGuess()) {
        PlayedTurn asked = *open;
        asked.move.answer.reset();
        asked.after = nullptr;
        asked.contradicts = asked.byAdversary = false;
        asked.score = line.score();
        line.turns.back() = std::make_shared<PlayedTurn>(std::move(asked));
    }
    if (!line.isOver())
        line.secret = line.key.secret = std::nullopt;
    return line;
}

/// Gives the frame its own copy of a part to change. A part that is not worked out yet stays null.
template <class Part, class Change>
void changeCopy(std::shared_ptr<const Part>& part, Change change) {
    if (!part)
        return;
    auto copy = std::make_shared<Part>(*part);
    change(*copy);
    part = std::move(copy);
}

} // namespace

Frame Frame::forClass() const {
    Frame frame = *this;
    if (!shows(Figure::Length))
        changeCopy(frame.lines, [](std::vector<Line>& all) {
            std::ranges::transform(all, all.begin(), withoutFuture);
        });
    if (!shows(Figure::Exact)) {
        changeCopy(frame.figures, [](Figures& exact) {
            std::ranges::fill(exact.analyses, Analysis());
            exact.best = exact.yardstick = std::nullopt;
        });
        changeCopy(frame.treeFigures, [](TreeFigures& exact) { exact = {}; });
        changeCopy(frame.growth, [](Growth& exact) { exact.points.clear(); });
    }
    if (!shows(Figure::Bits))
        changeCopy(frame.figures, [](Figures& exact) { exact.oddsBits = 0; });
    if (!shows(Figure::Best))
        changeCopy(frame.ratings, [](GuessRatings& rated) {
            // One blank option still tells a view that there is something to ask.
            rated.options.assign(rated.options.empty() ? 0 : 1, Option());
            rated.best.clear();
            rated.aiGame.reset();
        });
    return frame;
}

std::optional<PanelId> Frame::enlarged() const {
    if (scene->view.enlarged && shows(*scene->view.enlarged))
        return scene->view.enlarged;
    std::set<PanelId> named = scene->teaching.visibility.panels.value_or(std::set<PanelId>());
    std::erase_if(named, [this](PanelId panel) { return !shows(panel); });
    return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

Count Frame::beat() const {
    if (showsAttachment())
        return scene->view.beat;
    return lines ? std::ranges::max_element(*lines, {}, &Line::beat)->beat : 0;
}

Count Frame::beatsPlayed() const {
    if (showsAttachment())
        return scene->play.attachment->lastBeat();
    return lines ? std::ranges::max_element(*lines, {}, &Line::beatsPlayed)->beatsPlayed() : 0;
}

Awaiting Frame::awaiting() const {
    if (showsAttachment())
        return scene->view.beat < scene->play.attachment->lastBeat() ? Awaiting::Step
                                                                     : Awaiting::Nothing;
    if (!lines || std::ranges::all_of(*lines, &Line::isOver))
        return Awaiting::Nothing;
    if (comparing())
        return Awaiting::Step;
    if (!line().clash.empty())
        return Awaiting::TakeBack;
    if (line().openGuess())
        return scene->play.responder == Responder::Class ? Awaiting::Answer : Awaiting::Step;
    if (scene->play.guesser == Guesser::Ai)
        return Awaiting::Step;
    return scene->play.guesser == Guesser::Student ? Awaiting::Guess : Awaiting::Prediction;
}

bool Frame::canStepGame() const {
    // The scene's moves are asked, since the lines may have been cut off at the beat on show.
    const bool replays =
        scene->view.page == Page::Play && lines && beat() < beatsOf(scene->play.moves);
    return replays || awaiting() == Awaiting::Step || awaiting() == Awaiting::Prediction;
}

bool Frame::conceals() const {
    return awaiting() == Awaiting::Guess || awaiting() == Awaiting::Prediction;
}

bool Frame::hidesNextGuess() const {
    return !shows(Figure::Best) ||
           (scene->view.page == Page::Play && scene->play.guesser != Guesser::Ai &&
            awaiting() != Awaiting::Nothing);
}

bool Frame::editsTree() const {
    return scene->view.page == Page::Play && ui().strategy(scene->play.strategy).byHand &&
           scene->play.guesser == Guesser::Ai;
}

std::optional<Offer> Frame::wayOut() const {
    return awaiting() == Awaiting::TakeBack ? ui().maths.wayOut(*this) : std::nullopt;
}

const OwnPanel* Frame::workingPanel() const {
    const auto isOnShow = [this](PanelId panel) {
        if (const auto alone = enlarged())
            return panel == alone;
        return shows(panel) && (scene->teaching.visibility.panels || panel == scene->view.tab);
    };
    for (const OwnPanel& panel : ui().panels)
        if (isOnShow(panel.id) && panel.working && panel.isOffered(*scene) &&
            scene->view.page == Page::Play)
            return &panel;
    return nullptr;
}

Working Frame::working() const {
    if (!lines || !workingPanel())
        return {};
    Working working = workingPanel()->working(*this);
    // Keys that come before the working is known must not fall through to the game.
    if (working.steps == 0 && !ratings && scene->view.workingShown)
        return {std::min(*scene->view.workingShown, finalBeat) + 1,
                [](Count) { return QString(); }};
    return working;
}

Count Frame::lastPlace() const {
    if (stepsWorking())
        return working().steps;
    return shows(Figure::Length) ? beatsPlayed() : beat();
}

Count Frame::workingShown() const {
    const Count steps = working().steps;
    return std::min(scene->view.workingShown.value_or(steps), steps);
}

} // namespace guesswork

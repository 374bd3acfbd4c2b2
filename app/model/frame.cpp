#include "model/frame.h"

#include <algorithm>

namespace guesswork {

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
    return beat() < beatsPlayed() || awaiting() == Awaiting::Step ||
           awaiting() == Awaiting::Prediction;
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

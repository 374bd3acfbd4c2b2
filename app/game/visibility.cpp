#include "game/visibility.h"

#include "game/game_ui.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

constexpr std::array everyFigure{Figure::Bits,  Figure::Length, Figure::Best,
                                 Figure::Exact, Figure::Left,   Figure::Sentence};

std::vector<PanelId> panelsBesideBoard(const Scene& scene) {
    std::vector panels{PanelId::Tree, PanelId::Entropy, PanelId::Histogram,
                       PanelId::Rule, PanelId::Review,  PanelId::Growth};
    for (const OwnPanel& own : scene.play.game->panels)
        panels.push_back(own.id);
    return panels;
}

/// The author has picked the panel for this scene, as opposed to leaving it where it usually is.
bool isAbout(const Scene& scene, PanelId panel) {
    const auto& named = scene.teaching.visibility.panels;
    return (named && named->contains(panel)) || scene.view.enlarged == panel ||
           (scene.view.tab == panel && scene.view.workingShown) ||
           (panel == PanelId::Histogram && scene.teaching.runRepeats);
}

// An attachment's page decides for itself what waits.

bool usuallyWaits(const Scene& scene, PanelId panel) {
    return scene.view.page != Page::Attachment && panel != PanelId::Board && !isAbout(scene, panel);
}

bool usuallyWaits(const Scene& scene, Figure figure) {
    if (scene.view.page == Page::Attachment)
        return false;
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    if (figure == Figure::Left || figure == Figure::Sentence)
        return !quiz || quiz->kind != Quiz::Kind::Game; // a player has to hear the answers
    // A question about a chart needs the figures that the chart is made of.
    const bool asksFigure = quiz && (quiz->quantity || quiz->kind != Quiz::Kind::Choice);
    if (!asksFigure && (isAbout(scene, PanelId::Entropy) || isAbout(scene, PanelId::Growth)))
        return false;
    if (figure != Figure::Best)
        return true;
    // A tree or a table is there to be read, unless its depth is the answer.
    const bool asksDepth = quiz && quiz->quantity == Quantity::Worst && quiz->subject == Subject();
    return asksDepth || std::ranges::none_of(panelsBesideBoard(scene),
                                             [&](PanelId panel) { return isAbout(scene, panel); });
}

bool waits(const Scene& scene, Figure figure) {
    const Teaching& teaching = scene.teaching;
    return statesAnswer(scene, figure) ||
           (teaching.waiting ? teaching.waiting->figures.contains(figure)
                             : teaching.quiz && usuallyWaits(scene, figure));
}

bool waits(const Scene& scene, PanelId panel) {
    const Teaching& teaching = scene.teaching;
    return teaching.waiting ? teaching.waiting->panels.contains(panel)
                            : teaching.quiz && usuallyWaits(scene, panel);
}

/// Whether a game may have ended at the scene's beat. In a race, any rival's may have.
bool opensAtEnd(const Scene& scene) {
    const std::vector<Move>& moves = scene.play.moves;
    if (scene.view.beat == finalBeat || scene.view.page == Page::Compare)
        return true;
    if (moves.empty() || !moves.back().answer || scene.view.beat < 2 * std::ssize(moves))
        return false;
    PositionPtr position = makeGame(scene.play.setup)->start();
    for (auto move = moves.begin(); move != moves.end() && !position->found(); ++move)
        position = position->after({move->guess, move->answer.value()});
    return position->found().has_value();
}

} // namespace

bool isTextAlone(const Scene& scene) {
    return scene.teaching.visibility.panels && scene.teaching.visibility.panels->empty();
}

bool awaitsReveal(const Scene& scene) {
    return (scene.teaching.quiz || !scene.teaching.reveal.isEmpty()) && !scene.teaching.revealed;
}

bool shows(const Scene& scene, Figure figure) {
    const Visibility& visibility = scene.teaching.visibility;
    if (visibility.omitted.contains(figure) || (visibility.beginner && figure == Figure::Bits))
        return false;
    return !awaitsReveal(scene) || !waits(scene, figure);
}

bool shows(const Scene& scene, PanelId panel) {
    const Visibility& visibility = scene.teaching.visibility;
    if (awaitsReveal(scene) && waits(scene, panel))
        return false;
    if (visibility.panels)
        return visibility.panels->contains(panel);
    return !visibility.beginner || panel == PanelId::Board || panel == PanelId::Tree ||
           panel == scene.view.enlarged;
}

bool showSameFigures(const Scene& one, const Scene& other) {
    return one.teaching.visibility.beginner == other.teaching.visibility.beginner &&
           std::ranges::all_of(everyFigure, [&](Figure figure) {
               return shows(one, figure) == shows(other, figure);
           });
}

bool statesAnswer(const Scene& scene, Figure figure) {
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    if (figure == Figure::Length || !quiz)
        return figure == Figure::Length;
    const auto offersGuess = [](const QuizChoice& choice) {
        return choice.subject.guess.has_value();
    };
    if (figure == Figure::Best)
        return quiz->kind == Quiz::Kind::Guess || quiz->kind == Quiz::Kind::Game ||
               std::ranges::any_of(quiz->choices, offersGuess);
    if (!quiz->quantity)
        return false;
    switch (*quiz->quantity) {
    case Quantity::Worst:
    case Quantity::Mean:
        return figure == Figure::Exact;
    case Quantity::Bits:
    case Quantity::Information:
        return figure == Figure::Bits;
    case Quantity::Left:
        return figure == Figure::Left;
    case Quantity::Secret:
    case Quantity::Lie:
        return figure == Figure::Sentence;
    case Quantity::FinalScore:
        break;
    }
    return false;
}

Waiting usualWaiting(const Scene& scene) {
    Waiting waiting;
    for (const PanelId panel : panelsBesideBoard(scene))
        if (usuallyWaits(scene, panel))
            waiting.panels.insert(panel);
    for (const Figure figure : everyFigure)
        if (figure != Figure::Length && usuallyWaits(scene, figure))
            waiting.figures.insert(figure);
    return waiting;
}

Scene openingOf(Scene scene) {
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    if (!quiz || !quiz->subject.options.isEmpty())
        return scene;
    const Count stored = scene.view.beat;
    const bool asksSecret = quiz->quantity == Quantity::Secret;
    const Count beforeLastTurn = std::max<Count>(2 * std::ssize(scene.play.moves) - 2, 0);
    if (scene.view.page == Page::Attachment)
        scene.view.beat = stored < scene.play.attachment->lastBeat() ? stored : 0;
    else if (quiz->kind == Quiz::Kind::Guess)
        scene.view.beat -= stored % 2;
    else if ((asksSecret || quiz->quantity == Quantity::FinalScore) && opensAtEnd(scene))
        scene.view.beat = asksSecret && scene.view.page == Page::Play ? beforeLastTurn : 0;
    if (scene.view.beat < stored)
        scene.teaching.lastBeat = std::max(scene.teaching.lastBeat, stored);
    return scene;
}

} // namespace guesswork

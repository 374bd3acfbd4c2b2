#pragma once

#include "model/figures.h"
#include "model/growth.h"
#include "model/guess_ratings.h"
#include "model/tree_picture.h"

namespace guesswork {

/// Whose move it is.
enum class Awaiting { Step, Guess, Prediction, Answer, TakeBack, Nothing };

/// All that the views draw. Its parts always belong together; one not yet worked out is null.
struct Frame {
    std::shared_ptr<const Scene> scene;
    EnginePtr engine;
    std::shared_ptr<const std::vector<Line>> lines;
    std::shared_ptr<const GuessRatings> ratings;
    std::shared_ptr<const TreePicture> tree;
    std::shared_ptr<const Figures> figures;
    std::shared_ptr<const TreeFigures> treeFigures;
    std::shared_ptr<const Growth> growth;
    /// It is drawn for a handout, so nothing in it invites a key or a click.
    bool isForHandout = false;

    /// The frame that views get: without the turns, the secret, the exact figures and the ratings
    /// that its scene withholds.
    Frame forClass() const;

    const GameUi& ui() const { return *scene->play.game; }

    const Setup& setup() const { return scene->play.setup; }
    bool shows(Figure figure) const { return guesswork::shows(*scene, figure); }
    bool shows(PanelId panel) const { return guesswork::shows(*scene, panel); }
    /// The beginner's level, whose words need no teaching.
    bool isPlain() const { return scene->teaching.visibility.beginner; }
    /// The panel that has the grid to itself: enlarged, or the only one that is named and on show.
    std::optional<PanelId> enlarged() const;
    bool comparing() const { return scene->view.page == Page::Compare; }
    /// The beats are the attachment's, and the game waits.
    bool showsAttachment() const { return scene->view.page == Page::Attachment; }
    /// Needs `lines`.
    const Line& line() const {
        Q_ASSERT(lines);
        return lines->front();
    }

    Count beat() const;
    Count beatsPlayed() const;
    Awaiting awaiting() const;
    /// Whether a step would do anything. One past the working's end returns to the game.
    bool canStep() const { return stepsWorking() || canStepGame(); }
    bool canStepGame() const;
    /// The class is about to guess or predict, so no view may show the AI's choice.
    bool conceals() const;
    /// No view may show a guess that is yet to be made: the scene says so, or the class has turns
    /// to come.
    bool hidesNextGuess() const;
    bool editsTree() const;
    /// Where the answers clash, what the game offers beside taking one back.
    std::optional<Offer> wayOut() const;

    /// The game's own panel that is on show, if it has a working.
    const OwnPanel* workingPanel() const;
    /// That of workingPanel(); without one it has no steps.
    Working working() const;
    /// The timeline and its keys move through the working, and the game waits.
    bool stepsWorking() const { return scene->view.workingShown && working().steps > 0; }
    /// All of its steps, unless it is being stepped.
    Count workingShown() const;
    /// Where the timeline stands and where it ends: in the working, or else in beats.
    Count place() const { return stepsWorking() ? workingShown() : beat(); }
    Count lastPlace() const;
};

} // namespace guesswork

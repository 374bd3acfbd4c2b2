#pragma once

#include "game/scene.h"
#include "guesswork/game.h"
#include "programs/judging/judgement.h"

#include <span>

namespace guesswork {

/// A program's text and what running it showed. It names no student and no file.
struct JudgedProgram {
    QString code;
    GamePtr game;                       ///< what it plays; null for a function that searches a list
    std::optional<Judgement> judgement; ///< empty until it has been run

    bool operator==(const JudgedProgram& other) const;
    /// It talked, but in a way that could not be judged, so there is no run to draw.
    bool hasOnlyDialogue() const;
    /// All its cases but a failure on a list with uneven gaps, by length and then target.
    std::span<const CaseResult> evenCases() const;
    /// Those of one length of list, or with 0 all those of a game.
    std::span<const CaseResult> casesOf(int length) const;
    /// Null if that case was not run.
    const CaseResult* resultOf(const Case& tried) const;
};

using JudgedProgramPtr = std::shared_ptr<const JudgedProgram>;

/// What the Programs page shows: one program on one case.
struct ProgramRun final : Attachment {
    JudgedProgramPtr program; ///< may be null
    Case tried{7, 70};
    std::shared_ptr<const Trace> trace; ///< of that case; without it only the looks are known
    bool byLine = false;
    bool besideBest = false;
    std::optional<Count> revealBeat; ///< where a lesson's reveal takes the run; its end if empty

    /// Null if the case was not run.
    const CaseResult* result() const;
    /// Takes the lines of its case. Tracing slows a program down, so the judged result stays,
    /// but for the line at fault.
    void takeTrace(Trace lines);

    bool equals(const Attachment& other) const override;
    Count lastBeat() const override;
    Count beatOfReveal() const override { return revealBeat.value_or(finalBeat); }
    std::optional<Setup> ownGame() const override;
    const StrategyInfo* rival(const Play& play) const override;
    std::vector<std::pair<PanelId, QString>> panels() const override;
    QByteArray json(const Scene& scene) const override;
    std::unique_ptr<OwnPage> makePage(Classroom& room, const Look& look) const override;
};

/// An empty run if the scene has none.
const ProgramRun& runOf(const Play& play);
const ProgramRun& runOf(const Scene& scene);
/// Gives the scene its own copy of its run, to be changed.
ProgramRun& editRun(Scene& scene);

/// The lists that a search is tried on have 0 to this many items.
constexpr int longestList = 32;
/// A program that plays is started once for each secret, up to this many.
constexpr Count mostSecretsTried = 10'000;
constexpr qsizetype mostCodeBytes = 1'000'000;

/// The items are 10, 20, 30…
constexpr Value itemAt(Value index) {
    return 10 * (index + 1);
}

inline Value itemOf(const Case& tried, Value index) {
    return tried.items.empty() ? itemAt(index) : tried.items.at(static_cast<std::size_t>(index));
}

} // namespace guesswork

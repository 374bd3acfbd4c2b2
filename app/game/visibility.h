#pragma once

#include "game/panel_id.h"

#include <optional>
#include <set>

namespace guesswork {

struct Scene;

/// What a screen can tell beside its pictures, in any panel, heading or sentence.
enum class Figure {
    Bits,     ///< entropy and information
    Length,   ///< how long the game is going to be
    Best,     ///< which guess is the best, or comes next
    Exact,    ///< a strategy's mean and worst score, and the bounds on them
    Left,     ///< the number of candidates
    Sentence, ///< the sentence that says why
};

/// What a scene shows the class, and what of that waits for the reveal.
struct Visibility {
    /// Only the board and the tree, in plain words and with no bits.
    bool beginner = false;
    /// In place of the page's usual panels. With none, the scene is text alone.
    std::optional<std::set<PanelId>> panels;
    std::set<Figure> omitted;
    std::set<PanelId> waitingPanels;
    std::set<Figure> waitingFigures;
    bool operator==(const Visibility&) const = default;
};

bool isTextAlone(const Scene& scene);
/// It has a question whose answer is not on show yet.
bool awaitsReveal(const Scene& scene);
/// Whether the visibility lets it be seen now.
bool shows(const Scene& scene, Figure figure);
bool shows(const Scene& scene, PanelId panel);

} // namespace guesswork

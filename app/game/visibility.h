#pragma once

#include "game/panel_id.h"

#include <optional>
#include <set>

// The one policy for what the class may see. Frame::forClass() applies it to what views are given.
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

/// What a scene shows the class at all.
struct Visibility {
    /// Only the board and the tree, in plain words and with no bits.
    bool beginner = false;
    /// In place of the page's usual panels. With none, the scene is text alone.
    std::optional<std::set<PanelId>> panels;
    std::set<Figure> omitted;
    bool operator==(const Visibility&) const = default;
};

/// What a scene shows only once its answer is revealed.
struct Waiting {
    std::set<PanelId> panels;
    std::set<Figure> figures;
    bool operator==(const Waiting&) const = default;
};

bool isTextAlone(const Scene& scene);
/// It has a question whose answer is not on show yet.
bool awaitsReveal(const Scene& scene);

/// Whether it may be seen now.
bool shows(const Scene& scene, Figure figure);
bool shows(const Scene& scene, PanelId panel);
/// Whether both show the same figures, at the same level of wording.
bool showSameFigures(const Scene& one, const Scene& other);

/// The figure is the answer to the scene's question, so it waits whatever the author says.
bool statesAnswer(const Scene& scene, Figure figure);
/// All that could give an answer away, but for the panels that the scene is about. It waits in a
/// checked question whose author has made no list.
Waiting usualWaiting(const Scene& scene);

/// The scene as it opens before a class. One that was stored with the guess or the ending that it
/// asks for already on show opens earlier, and steps there.
Scene openingOf(Scene scene);

} // namespace guesswork

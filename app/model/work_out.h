#pragma once

#include "model/frame.h"
#include "model/played.h"

// From a scene to its frame. These are plain functions, for any thread, and throw Failure or Error.
namespace guesswork {

/// All of a scene's frame but the tree, which depends on the room that it is given. What still
/// holds of the frame `before` is kept; that one may be empty.
Frame workOut(Scene scene, const Frame& before, const Task& task);

/// The first repeated games of the frame's scene, as its histogram shows them.
Played playRepeats(const Frame& frame, Count games, const Task& task);

// The steps of workOut(), which the Store runs as separate jobs.

/// The scene with its beat kept within its attachment's. Throws Failure if it cannot be played.
Scene playable(Scene scene);
/// Whether two scenes with one engine have the same lines, ratings and tree.
bool playTheSame(const Scene& one, const Scene& other);
/// Needs the frame's engine. Lines that it has from an earlier scene save work.
std::vector<Line> playScene(const Frame& frame, const Task& task);
/// Whether the frame's tree figures will not hold for the lines that playScene() gives next.
bool outdatesTreeFigures(const Frame& frame);
/// Gives the frame its lines, and writes the moves and the secret of them into its scene.
void adoptLines(Frame& frame, std::vector<Line> lines);
/// Whether it is the end of a game with guesses by hand, which is shown with its review.
bool endsInReview(const Frame& frame);

} // namespace guesswork

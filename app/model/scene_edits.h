#pragma once

#include "game/game_ui.h"

// Changes to a scene that keep its parts in step with each other.
namespace guesswork {

Count beatsOf(const std::vector<Move>& moves);
/// The same secret, from the start.
void restart(Scene& scene);
/// Forgets the moves after the beat on show, so that another line of play can begin there.
void dropFuture(Scene& scene);

/// Goes to the end of these moves. A step back along the line already played keeps the rest of it.
void changeMoves(Scene& scene, std::vector<Move> moves);
/// Also drops a secret, a strategy or a tree that belongs to another range or game.
void changeSetup(Scene& scene, const GameUi& game, Setup setup);
/// Within the same game.
void changeSetup(Scene& scene, Setup setup);
/// Keeps the range where the game allows it.
/// For a setup with another list, in which a secret's value stands for something else.
void changeList(Scene& scene, const GameUi& game, Setup setup);
void changeGame(Scene& scene, const GameUi& game);
/// Weights stay with their numbers.
void changeRange(Scene& scene, Range range);
/// The AI takes over a student's game, but starts its own again.
void changeStrategy(Scene& scene, const std::string& strategy);
void changeRival(Scene& scene, std::size_t rival, const std::string& strategy);
/// The game goes on from the beat on show.
void changeGuesser(Scene& scene, Guesser guesser);
/// A scene of text gets its game back.
void changePage(Scene& scene, Page page);
/// The pace follows the number, unless one was chosen that is fast enough for it.
void changeGameCount(Repeats& repeats, Count games);
void changeWeights(Scene& scene, std::vector<double> weights, WeightSource source);
/// Draws a straight stroke of weights, from 0 to fullWeight, between two numbers.
void drawWeights(Scene& scene, Value from, double fromWeight, Value to, double toWeight);
constexpr double fullWeight = 100;

/// The first strategy that can play this setup and is not yet a rival, if any.
std::optional<std::string> spareRival(const Scene& scene);

} // namespace guesswork

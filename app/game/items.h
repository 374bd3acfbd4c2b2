#pragma once

#include "game/game_option.h"

// The names of a game's items, as people type them. Readers throw Failure.
namespace guesswork {

/// The same for two spellings of one item: "Fig" and "ｆｉｇ", or "7" and "7.0".
QString itemKey(const QString& name);
std::optional<qsizetype> findItem(const QStringList& items, const QString& name);

/// Parted by semicolons or lines where there are any, else by commas, else by spaces.
QStringList splitItems(const QString& text);
/// As splitItems() reads them.
QString itemsText(const QStringList& items);

/// Gives a game that has a SecretList with names these items, and their weights if there are any.
/// Without names it goes back to numbered items. True if the game had to reorder them.
bool nameItems(Scene& scene, QStringList names, std::vector<double> weights = {});
QString reorderedNotice();

/// As readWeights() reads them; empty where they are too many to edit by hand.
QString weightsText(const std::vector<double>& weights);
/// Makes the game as large as its list of weights, unless its items have names.
void fitToWeights(Scene& scene);

/// `--items`, with its field in the setup bar.
GameOption itemsOption();

} // namespace guesswork

#pragma once

#include "game/own_panel.h"
#include "number/search_tree_table.h"

// The table of the optimal search tree, for any game whose strategy `optimal` is one.
namespace guesswork {

struct GuessRatings;

/// How a game's secrets make a table.
struct SearchedItems {
    Count count;
    SearchTreeTable (*solve)(const Game&, const Task&);
    /// The items among a position's span, and back.
    Range (*among)(Range span) = [](Range span) { return span; };
    Range (*around)(Range items) = [](Range items) { return items; };
};

OwnPanel searchTablePanel();
/// For GameMaths::addDetails(): makes the table the ratings' details, if the panel is offered.
void addSearchTable(GuessRatings& ratings, const Frame& frame, const SearchedItems& items,
                    const Task& task);

} // namespace guesswork

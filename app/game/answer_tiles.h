#pragma once

#include <QColor>

#include <vector>

namespace guesswork {

/// Answers whose text has a sign for each symbol of the guess. A web page shows such a turn as the
/// guess's symbols, in black, on the tiles of their signs.
class AnswerTiles {
public:
    struct Tile {
        QChar sign;
        QColor color;
        bool isRound = false;
    };

    virtual ~AnswerTiles() = default;

    virtual std::vector<Tile> tiles() const = 0;
};

} // namespace guesswork

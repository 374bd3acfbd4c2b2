#pragma once

#include "game/game_ui.h"

namespace guesswork {

const GameUi& liarGame();

const Exercise& liarExercise();

class LiarBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    QStringList figures(const Frame& frame) const override;
    bool isTall(const Setup& setup) const override { return setup.lies > 1; }
    bool dropsTurns() const override { return true; }
};

} // namespace guesswork

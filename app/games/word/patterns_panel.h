#pragma once

#include "games/word/word_game.h"
#include "panels/panel.h"

namespace guesswork {

inline constexpr PanelId patternsPanel{"patterns"};

/// The best words and those that the class tries, by their bits, beside the parts into which one of
/// them splits the words that are left.
class PatternsPanel : public Panel {
    Q_OBJECT

public:
    PatternsPanel(Classroom& room, const Look& look);

protected:
    void refresh() override;
    bool isReady() const override { return frame().ratings && frame().ratings->position; }
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// It may still be enlarged once another game has been chosen.
    bool hasWords() const { return frame().lines && isReady() && &frame().ui() == &wordGame(); }
    /// Null where it would give the best guess away.
    const WordRanking* ranking() const;
    void tryWord(Value word);
    /// The word whose parts are on show, and the turn in which it was played, if any.
    std::pair<std::optional<Value>, const PlayedTurn*> subject() const;
    std::vector<RatedGuess> listed(std::size_t most) const;
    void paintList(const Canvas& canvas, const QRectF& room, int columns);

    PositionPtr triedAt_;
    std::vector<Value> tried_; ///< the latest first
    std::vector<std::pair<QRectF, Value>> rows_;
};

} // namespace guesswork

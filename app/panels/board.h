#pragma once

#include "model/store.h"
#include "widgets/canvas.h"

namespace guesswork {

/// What a game's board is drawn from.
struct BoardInput {
    const Frame& frame;
    std::size_t contender;
    const Hover& hover;
    double motion;    ///< from 0 to 1 as the last answer takes effect
    int scrolledBack; ///< rows before the latest
    Value draft = 0;  ///< the guess that is being put together from the board's spots

    const Line& line() const { return (*frame.lines)[contender]; }
};

/// Where a board drew its numbers, for the pointer.
class NumberScale {
public:
    struct Piece {
        Range numbers;
        double left;
        double right;
    };

    NumberScale() = default;
    explicit NumberScale(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {}
    NumberScale(Range numbers, double left, double right) : pieces_{{numbers, left, right}} {}

    bool empty() const { return pieces_.empty(); }
    Range numbers() const { return {pieces_.front().numbers.low, pieces_.back().numbers.high}; }
    /// The left edge of a number's cell, held within the scale.
    double edge(Value number) const;
    double middle(Value number) const { return (edge(number) + edge(number + 1)) / 2; }
    Value numberAt(double x) const;

private:
    std::vector<Piece> pieces_;
};

/// A place to point at, on a board where a guess is put together with several clicks.
struct BoardSpot {
    QRectF place;
    Hover hover;
    Value draft = 0;      ///< what a click makes of the draft
    bool submits = false; ///< a click also makes it the guess
    bool answers = false; ///< the draft is the class's Answer, not a guess
};

struct BoardMap {
    NumberScale scale;
    QRectF odds;        ///< where odds can be drawn with the mouse
    int rowsHidden = 0; ///< how far back it can scroll
    std::vector<BoardSpot> spots;
};

/// What every game's board is drawn with.
class BoardPainter {
public:
    BoardPainter(const Canvas& canvas, const QRectF& body, const BoardInput& input)
        : canvas_(canvas), colors_(canvas.colors), em_(canvas.em), body_(body), input_(input),
          line_(input.line()), setup_(input.frame.setup()) {}

protected:
    /// A row per guess, and one for the guess to come.
    std::size_t rowCount() const { return line_.answersShown() + (line_.hasEnded() ? 0 : 1); }
    struct Rows {
        std::size_t all;
        std::size_t first;
        std::size_t shown;
    };
    Rows rowsInView(double height, double leastPitch) const {
        return rowsInView(height, leastPitch, rowCount());
    }
    Rows rowsInView(double height, double leastPitch, std::size_t all) const;
    /// Draws the scroll mark, and returns how many rows are out of view.
    int paintScrolling(const QRectF& list, const Rows& rows) const;

    const Canvas& canvas_;
    const Colors& colors_;
    double em_;
    QRectF body_;
    const BoardInput& input_;
    const Line& line_;
    const Setup& setup_;
};

/// A line with round numbers under it, which keep clear of the places already `taken`.
void paintAxis(const Canvas& canvas, const QRectF& strip, const NumberScale& scale,
               std::initializer_list<QRectF> taken);

/// With larger type where the body has more than the room that a board needs, in em.
Canvas grownFor(const Canvas& canvas, const QRectF& body, QSizeF needed);

enum class ChipLook { Taken, Now, Wrong };
QSizeF chipSize(const Canvas& canvas, const QString& text);
void paintChip(const Canvas& canvas, const QRectF& chip, const QString& text, ChipLook look);
/// A guess in a rounded box, centred where the bounds allow. Returns where it stands.
QRectF paintChip(const Canvas& canvas, QPointF centre, const QString& text, ChipLook look,
                 const QRectF& bounds);

/// Whether this turn is one of those that contradict each other.
bool clashes(const Line& line, std::size_t turn);

} // namespace guesswork

#include "base/format.h"
#include "games/code/code_game.h"
#include "games/code/pegs.h"
#include "panels/board.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// Code breaking: the guesses with their scores, beside the codes that still fit.
class PegBoard : BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(PegBoard)

public:
    using BoardPainter::BoardPainter;

    BoardMap paint() const {
        const Rows rows = rowsInView(body_.height(), Spacing::row * em_);
        const std::size_t first = rows.first;
        const std::size_t shown = rows.shown;
        const bool isShort = input_.frame.engine->game->secretCount() <= 100;
        const double pitch = std::min(
            {std::clamp(body_.height() / (isShort ? 4 : 6), 2.3 * em_, (isShort ? 4.6 : 3.2) * em_),
             body_.height() / static_cast<double>(std::max<std::size_t>(shown, 5)),
             std::max(em_, (body_.width() - 6 * em_) / (1.5 * setup_.pegs))});
        for (std::size_t row = first; row < first + shown; ++row)
            paintRow(row, body_.top() + (static_cast<double>(row - first) + 0.5) * pitch, pitch);

        const QRectF list(body_.topLeft(), QSizeF(rowWidth(pitch), body_.height()));
        const int hidden = paintScrolling(list, rows);
        QRectF grid = body_.adjusted(list.width() + 1.2 * em_, 0, 0, 0);
        if (const QRectF under =
                body_.adjusted(0, static_cast<double>(shown) * pitch + Spacing::gap * em_, 0, 0);
            grid.width() < 14 * em_ && under.height() > 3.5 * em_)
            grid = under;
        if (const CodeDetails* details = detailsOf(input_.frame);
            details && grid.width() > 5 * em_ && input_.frame.shows(Figure::Left)) {
            if (line_.clash.empty())
                paintCandidates(grid, details->candidates[input_.contender], pitch);
            else
                canvas_.paragraph(grid, tr("No code fits every answer."),
                                  {TextSize::body, colors_.red});
        }
        return {{}, {}, hidden};
    }

private:
    double rowWidth(double pitch) const { return 5.8 * em_ + 1.45 * setup_.pegs * pitch; }

    void paintRow(std::size_t row, double y, double pitch) const {
        const bool wrong = clashes(line_, row);
        const bool current =
            row == line_.answersShown() || (line_.isOver() && row + 1 == line_.answersShown());
        if (wrong || current)
            canvas_.box({body_.left() - Spacing::tight * em_, y - pitch / 2,
                         rowWidth(pitch) + Spacing::tight * em_, pitch},
                        wrong ? colors_.paleRed : colors_.paleOrange, Spacing::corner * em_);
        canvas_.label({body_.left(), y}, QString::number(row + 1),
                      {TextSize::label, current ? colors_.ink : colors_.muted,
                       current ? QFont::Bold : QFont::Normal},
                      Qt::AlignLeft);
        const QPointF left(body_.left() + 1.4 * em_, y);
        if (row >= line_.guessesShown()) {
            for (int peg = 0; peg < setup_.pegs; ++peg)
                paintDot(left + QPointF((peg + 0.5) * pitch, 0), 0.8 * pitch, colors_.card,
                         colors_.grey);
            return;
        }
        const Move& move = line_.turns[row]->move;
        double x = paintCode(canvas_, left, pitch * 0.96, setup_, move.guess) + Spacing::gap * em_;
        if (row >= line_.answersShown() || !move.answer)
            return;
        const int placed = placedPegs(*move.answer);
        // Black and white are the pegs' names in every theme, so a dark card needs a tray.
        const bool onTray = colors_.card.lightnessF() < 0.5F;
        if (onTray)
            canvas_.box({x - 0.08 * pitch, y - 0.28 * pitch, (0.45 * setup_.pegs + 0.11) * pitch,
                         0.56 * pitch},
                        colors_.grey, pitch);
        for (int peg = 0; peg < setup_.pegs; ++peg, x += 0.45 * pitch) {
            const bool scored = peg < placed + misplacedPegs(*move.answer);
            paintDot({x + 0.2 * pitch, y}, (scored ? 0.36 : 0.06) * pitch,
                     peg < placed ? Qt::black : Qt::white,
                     scored || onTray ? QColor(Qt::black) : colors_.grey);
        }
        canvas_.label({x + Spacing::tight * em_, y}, answerText(*input_.frame.scene, *move.answer),
                      {TextSize::body, wrong ? colors_.red : colors_.ink, QFont::DemiBold},
                      Qt::AlignLeft);
    }

    void paintDot(QPointF centre, double diameter, const QColor& fill, const QColor& edge) const {
        canvas_.box({centre - QPointF(diameter, diameter) / 2, QSizeF(diameter, diameter)}, fill,
                    diameter, edge, em_ / 12);
    }

    void paintCandidates(QRectF grid, const Candidates& candidates, double largest) const {
        const Type type{TextSize::tick, colors_.muted};
        const QString ofSquares = tr("Every code is a square; the filled ones still fit.");
        const double tall = canvas_.paragraphHeight(grid.width(), ofSquares, type);
        QRectF caption(grid.left(), grid.bottom() - tall, grid.width(), tall);
        grid.setBottom(caption.top() - Spacing::hair * em_);
        const std::size_t count = candidates.codes.size();
        double pitch = 0;
        int across = 0;
        std::size_t room = 0;
        // The largest pegs with which all the codes are shown, or else the least that can be read.
        for (const double ems : {4.6, 3.0, 2.2, 1.7, 1.4}) {
            pitch = std::max(1.4 * em_, std::min(ems * em_, largest));
            across =
                std::max(1, static_cast<int>((grid.width() / pitch + 0.6) / (setup_.pegs + 0.6)));
            room = across * static_cast<std::size_t>(std::max(0.0, grid.height() / pitch / 1.1));
            if (count <= room)
                break;
        }
        const double codeWidth = (setup_.pegs + 0.6) * pitch;
        if (const auto square = squareIn(grid); square && count > room) {
            paintGrid(grid, *square, candidates.codes);
            canvas_.paragraph(caption, ofSquares, type, Qt::AlignLeft | Qt::AlignTop);
            return;
        }
        const std::size_t listed = std::min(count, room);
        for (std::size_t index = 0; index < listed; ++index) {
            const auto place = std::div(static_cast<int>(index), across);
            paintCode(canvas_,
                      grid.topLeft() +
                          QPointF(place.rem * codeWidth, (place.quot + 0.5) * pitch * 1.1),
                      pitch, setup_, candidates.codes[index * count / listed]);
        }
        caption.moveTop(grid.top() + Spacing::hair * em_ +
                        std::ceil(static_cast<double>(listed) / across) * pitch * 1.1);
        canvas_.paragraph(caption,
                          candidates.sampled || listed < count
                              ? tr("A sample of the codes that still fit.")
                              : tr("All the codes that still fit."),
                          type, Qt::AlignLeft | Qt::AlignTop);
    }

    /// The room of each code in a grid of them all, unless they would be specks.
    std::optional<QSize> squareIn(const QRectF& grid) const {
        const auto total = static_cast<double>(input_.frame.engine->game->secretCount());
        if (total > static_cast<double>(mostListedCodes))
            return {};
        for (int side = qRound(2 * em_); side >= qRound(0.45 * em_); --side) {
            const double rows = std::ceil(total / std::floor(grid.width() / side));
            if (rows * side <= grid.height())
                return QSize(side, static_cast<int>(std::min(grid.height() / rows, 1.5 * side)));
        }
        return {};
    }

    void paintGrid(const QRectF& grid, QSize square, const std::vector<Value>& codes) const {
        const Game& game = *input_.frame.engine->game;
        const auto across = static_cast<int>(grid.width() / square.width());
        const auto total = static_cast<int>(game.secretCount());
        for (int index = 0; index < total; ++index) {
            const Value code = game.secretAt(index);
            QColor color = colors_.paleGrey;
            if (std::ranges::binary_search(codes, code))
                color = colors_.blue;
            else if (input_.motion < 1 && line_.lastAnswered() &&
                     line_.lastAnswered()->before->allows(code))
                color = blend(colors_.blue, color, input_.motion);
            const QPoint corner(index % across * square.width(), index / across * square.height());
            canvas_.painter.fillRect(QRect(grid.topLeft().toPoint() + corner, square - QSize(1, 1)),
                                     color);
        }
    }
};

} // namespace

BoardMap CodeBreakingBoard::paint(const Canvas& canvas, const QRectF& body,
                                  const BoardInput& input) const {
    return PegBoard(canvas, body, input).paint();
}

QStringList CodeBreakingBoard::figures(const Frame& frame) const {
    if (frame.line().position()->remaining() || !frame.shows(Figure::Left))
        return {};
    QStringList parts{
        PegBoard::tr("%1 codes in all").arg(shortCountText(frame.engine->game->secretCount()))};
    if (frame.shows(Figure::Bits))
        parts << PegBoard::tr("about %1 bits to go").arg(decimalText(frame.line().bitsLeft, 1));
    return parts;
}

} // namespace guesswork

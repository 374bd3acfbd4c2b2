#include "base/format.h"
#include "game/scores.h"
#include "games/common/numbers/numbers.h"
#include "games/common/numbers/odds_strip.h"
#include "panels/board.h"
#include "panels/row_scales.h"
#include "widgets/crowd.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// A row per guess, at one scale for as long as the bar can be seen.
class NumberLine : BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(NumberLine)

public:
    NumberLine(const NumberBoard& board, const Canvas& canvas, const QRectF& body,
               const BoardInput& input)
        : BoardPainter(canvas, body, input), board_(board) {}

    BoardMap paint() {
        const bool uneven = setup_.odds.kind != OddsKind::Even;
        const double axisHeight = Spacing::row * em_;
        const double gutter = std::max(canvas_.width(QString::number(rowCount()), {}) + 0.9 * em_,
                                       (uneven ? 2.7 : 1.8) * em_);
        const QString dearest = board_.priceText(setup_.range.high);
        const double bill =
            dearest.isEmpty() ? 0 : canvas_.width(dearest, {TextSize::label}) + em_ / 2;
        track_ =
            body_.adjusted(gutter, 0, -bill - counts_.width() - Spacing::hair * em_, -axisHeight);
        QRectF list = track_;
        if (uneven)
            list.setHeight(list.height() * 0.5);

        // A low panel packs its rows to show a whole game; a high one can afford to scroll.
        const double leastPitch = (list.height() > 12 * em_ ? 1.6 : 1.15) * em_;
        const Rows rows = rowsInView(list.height(), leastPitch, scales_.slotCount());
        const std::size_t first = rows.first;
        const std::size_t shown = rows.shown;
        pitch_ = std::min(uneven ? 2 * em_ : std::clamp(list.height() / 7, 2 * em_, 3.2 * em_),
                          list.height() / static_cast<double>(shown));
        if (uneven)
            list.setHeight(pitch_ * static_cast<double>(shown));

        const auto middleOf = [&](std::size_t slot) {
            return list.top() + (static_cast<double>(slot - first) + 0.5) * pitch_;
        };
        for (std::size_t slot = first; slot < first + shown; ++slot) {
            const double reach = slot == first ? pitch_ / 2 : pitch_ - barHeight() / 2;
            if (const auto [row, isMagnifier] = scales_.at(slot); isMagnifier)
                scales_.paintMagnifier(
                    canvas_, {track_.left(), middleOf(slot) - reach, track_.width(), 2 * reach},
                    row);
            else
                paintRow(row, middleOf(slot));
        }
        // Empty rows fill the room, so they say nothing of the game's length.
        for (std::size_t slot = first + shown;
             !line_.hasEnded() && middleOf(slot) + pitch_ / 2 < list.bottom(); ++slot)
            paintTrack(middleOf(slot));
        const int hidden =
            paintScrolling({body_.topLeft(), QSizeF(body_.width(), list.height())}, rows);

        BoardMap map{scaleOf(scales_.at(first + shown - 1).row), {}, hidden};
        if (uneven) {
            map.odds = track_.adjusted(0, list.height() + Spacing::hair * em_, 0, 0);
            paintOdds(canvas_, map.odds, map.scale, input_);
        }
        paintAxis(canvas_, {body_.left(), track_.bottom() + 1, body_.width(), axisHeight},
                  map.scale, {paintHover(map.scale)});
        return map;
    }

private:
    Range spanOf(std::size_t row) const {
        return (row == 0 ? line_.start : line_.turns[row - 1]->after)->span();
    }

    Range windowFor(std::size_t row, Range above) const {
        // One of so few numbers still has a bar that can be seen and clicked.
        constexpr Count fewEnough = 128;
        return above.size() <= fewEnough ? above : windowAfter(above, spanOf(row - 1), spanOf(row));
    }

    NumberScale scaleOf(std::size_t row) const {
        return {scales_.windowOf(row), track_.left(), track_.right()};
    }
    double barHeight() const { return std::min(2 * em_, pitch_ * 0.8); }

    QRectF barOf(std::size_t row, double y) const {
        const Range span = spanOf(row);
        const NumberScale scale = scaleOf(row);
        double left = scale.edge(span.low);
        double right = scale.edge(span.high + 1);
        if (row > 0 && row == line_.answersShown() && input_.motion < 1) {
            // It shrinks out of the row above.
            left = std::lerp(scale.edge(spanOf(row - 1).low), left, input_.motion);
            right = std::lerp(scale.edge(spanOf(row - 1).high + 1), right, input_.motion);
        }
        return {left, y - barHeight() / 2, std::max(right - left, 3.0), barHeight()};
    }

    /// Below the row's middle, so that it crosses no label.
    void paintTrack(double y) const {
        const double at = y + barHeight() / 2 - 0.06 * em_;
        canvas_.line({track_.left(), at}, {track_.right(), at}, colors_.paleGrey, 0.12 * em_);
    }

    void paintRow(std::size_t row, double y) const {
        const bool current = row + 1 == rowCount();
        const bool wrong = clashes(line_, row);
        const Type sideType{TextSize::label, current ? colors_.ink : colors_.muted,
                            current ? QFont::Bold : QFont::Normal};
        canvas_.label({body_.left(), y}, QString::number(row + 1), sideType, Qt::AlignLeft);
        paintTrack(y);
        const Range span = spanOf(row);
        counts_.paint({track_.right() + counts_.width(), y}, span.size(), current);
        const Range window = scales_.windowOf(row);
        if (row > 0 && window != scales_.windowOf(row - 1))
            canvas_.box({track_.left(), y - barHeight() / 2, track_.width(), barHeight()},
                        colors_.paleGrey);
        const QRectF bar = barOf(row, y);
        const bool strong = current && !line_.hasEnded();
        const bool thin = bar.width() < em_;
        canvas_.box(bar,
                    wrong ? colors_.paleRed
                          : (strong ? colors_.blue
                                    : blend(colors_.paleBlue, colors_.blue, thin ? 0.5 : 0.1)),
                    std::min(0.25 * em_, bar.width() / 3));

        const QRectF lane(track_.left() - 0.5 * em_, bar.top(), track_.width() + 0.7 * em_, 1);
        Crowd crowd(lane);
        QRectF taken = bar;
        bool aside = false;
        bool answerLeads = false;
        if (row < line_.guessesShown()) {
            const PlayedTurn& turn = *line_.turns[row];
            const QRectF chip =
                paintGuess(row, bar, lane,
                           wrong ? ChipLook::Wrong : (current ? ChipLook::Now : ChipLook::Taken));
            crowd.reserve(chip);
            if (span.contains(turn.move.guess)) {
                taken |= chip;
                aside = !chip.intersects(bar);
            }
            if (aside)
                crowd.reserve(taken);
            const QRectF answer =
                row < line_.answersShown() ? paintAnswer(turn, chip, bar, wrong, crowd) : QRectF();
            // One end beyond the answer would be read as a part of it.
            const bool endFollows = turn.move.answer == Answer::Lower &&
                                    answer.left() > chip.right() &&
                                    answer.right() + 2 * em_ > bar.right();
            if (!answer.isNull() && span.contains(turn.move.guess) &&
                (endFollows || !answer.intersects(bar))) {
                aside = true;
                answerLeads = answer.left() < taken.left();
                taken |= answer;
            }
        }
        if (aside)
            paintSpan(row, taken, answerLeads, sideType, crowd);
        else
            paintEnds(row, bar, taken, sideType, crowd);
    }

    QRectF paintGuess(std::size_t row, const QRectF& bar, const QRectF& lane, ChipLook look) const {
        const Value guess = line_.turns[row]->move.guess;
        const QString text = briefNumberText(guess, scales_.windowOf(row));
        const Canvas sized =
            canvas_.scaled(std::clamp(pitch_ / (1.75 * em_), TextSize::label, 1.15));
        QRectF chip({}, chipSize(sized, text).boundedTo({lane.width(), pitch_ - 1}));
        chip.moveCenter({scaleOf(row).middle(guess), bar.center().y()});
        chip = clearOfBar(canvas_, keptWithin(chip, lane), bar, lane,
                          look == ChipLook::Taken
                              ? colors_.blue
                              : (look == ChipLook::Now ? colors_.orange : colors_.red));
        paintChip(sized, chip, text, look);
        return chip;
    }

    /// Both ends in one label, which opens the row if it can.
    void paintSpan(std::size_t row, const QRectF& taken, bool answerLeads, const Type& type,
                   Crowd& crowd) const {
        const Range span = spanOf(row);
        if (span.size() == 1)
            return;
        const Range window = scales_.windowOf(row);
        const QString low = briefNumberText(span.low, window);
        const QString text = low == numberText(span.low)
                                 ? rangeText(span)
                                 : low + u'–' + briefNumberText(span.high, window);
        const QPointF reach(taken.width() / 2 + Spacing::gap * em_, 0);
        if (!crowd.label(canvas_, taken.center() - reach, answerLeads ? tr("%1:").arg(text) : text,
                         type, Qt::AlignRight))
            crowd.label(canvas_, taken.center() + reach, u'(' + text + u')', type, Qt::AlignLeft);
    }

    /// An end goes beside the bar, or inside it where there is no room beside.
    void paintEnds(std::size_t row, const QRectF& bar, const QRectF& taken, const Type& type,
                   Crowd& crowd) const {
        Type inside = type;
        inside.color = row + 1 == rowCount() && !line_.hasEnded() ? colors_.onStrong : colors_.ink;
        const double y = bar.center().y();
        const auto paintEnd = [&](Value end, double side) {
            if (row < line_.guessesShown() && end == line_.turns[row]->move.guess)
                return;
            const bool left = side < 0;
            const QString text = briefNumberText(end, scales_.windowOf(row));
            if (!crowd.label(
                    canvas_,
                    {(left ? taken.left() : taken.right()) + side * Spacing::beside * em_, y}, text,
                    type, left ? Qt::AlignRight : Qt::AlignLeft) &&
                2 * canvas_.width(text, inside) + 1.6 * em_ < bar.width())
                crowd.label(canvas_,
                            {(left ? bar.left() : bar.right()) - side * Spacing::beside * em_, y},
                            text, inside, left ? Qt::AlignLeft : Qt::AlignRight);
        };
        const Range span = spanOf(row);
        paintEnd(span.low, -1);
        if (span.size() > 1)
            paintEnd(span.high, 1);
    }

    /// Returns where it stands; nowhere if it has no room.
    QRectF paintAnswer(const PlayedTurn& turn, const QRectF& chip, const QRectF& bar, bool wrong,
                       Crowd& crowd) const {
        const Answer answer = turn.turn().answer;
        const double y = chip.center().y();
        if (const QString price = board_.priceText(input_.frame.engine->game->cost(turn.turn()));
            !price.isEmpty() && !turn.contradicts)
            canvas_.label({body_.right(), y}, price, {TextSize::label, colors_.ink, QFont::Medium},
                          Qt::AlignRight);
        // Before its guess, an answer is worded so that it still reads from left to right.
        const auto wordsOn = [&](bool left) {
            return (answer == Answer::Higher  ? (left ? tr("higher than") : tr("higher →"))
                    : answer == Answer::Lower ? (left ? tr("← lower") : tr("lower"))
                                              : tr("correct ✓")) +
                   (wrong ? QStringLiteral(" ✗") : QString());
        };
        const Type type{TextSize::label, wrong ? colors_.red : colors_.ink,
                        wrong ? QFont::Bold : QFont::Medium};
        const bool lower = answer == Answer::Lower;
        const QString sign(lower ? u'←' : answer == Answer::Higher ? u'→' : u'✓');
        for (const auto& [left, words] :
             {std::pair(lower, wordsOn(lower)),
              {!lower, wordsOn(!lower)},
              {lower, sign},
              {!lower, answer == Answer::Higher ? QStringLiteral(">") : sign}}) {
            const double side = left ? -1 : 1;
            QRectF place =
                canvas_.place({(left ? chip.left() : chip.right()) + side * 0.45 * em_, y}, words,
                              type, left ? Qt::AlignRight : Qt::AlignLeft);
            // It stands in the bar or beside it, and never across its end.
            if (const double end = left ? bar.left() : bar.right();
                place.left() < end && end < place.right())
                place.translate(end - (left ? place.right() : place.left()) + side * em_ / 4, 0);
            if (crowd.claim(place))
                return canvas_.label(place.center(), words, type);
        }
        return {};
    }

    QRectF paintHover(const NumberScale& scale) const {
        const auto number = input_.hover.value;
        if (!number || !scale.numbers().contains(*number))
            return {};
        const double x = scale.middle(*number);
        canvas_.line({x, track_.top()}, {x, track_.bottom()}, colors_.ink, 1, Qt::DotLine);
        return paintChip(canvas_.scaled(0.85), {x, track_.bottom() + 0.9 * em_},
                         numberText(*number), ChipLook::Taken, body_);
    }

    const NumberBoard& board_;
    QRectF track_;
    double pitch_ = 0;
    RowScales scales_{rowCount(), setup_.range,
                      [this](std::size_t row, Range above) { return windowFor(row, above); }};
    LeftColumn counts_{canvas_, body_, input_.frame, setup_.range.size(),
                       [](Count left) { return tr("%1 left").arg(shortCountText(left)); }};
};

} // namespace

BoardMap NumberBoard::paint(const Canvas& canvas, const QRectF& body,
                            const BoardInput& input) const {
    // In few steps, so that the number of rows does not tell how long a game takes.
    const Count size = input.frame.setup().range.size();
    const QSizeF needed(
        24 + 4 * static_cast<double>(numberText(input.frame.setup().range.high).size()),
        size <= 32 ? 13 : 16);
    return NumberLine(*this, grownFor(canvas, body, needed), body, input).paint();
}

} // namespace guesswork

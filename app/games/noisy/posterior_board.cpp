#include "base/format.h"
#include "game/scores.h"
#include "games/common/questions/question_row.h"
#include "games/noisy/noisy_game.h"
#include "noisy/facts.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// Every number's chance as a bar, over a gauge of the bits gained so far.
class PosteriorBoard : BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(PosteriorBoard)

public:
    PosteriorBoard(const Canvas& canvas, const QRectF& body, const BoardInput& input)
        : BoardPainter(canvas, body, input), now_(*line_.position()),
          before_(line_.lastAnswered() ? *line_.lastAnswered()->before : now_) {}

    BoardMap paint() {
        const Range window = numbersInView();
        const bool gauged = input_.frame.shows(Figure::Bits);
        const double gaugeHeight = gauged ? 1.4 * em_ : 0;
        const double side = (window == setup_.range ? 2.8 : 4.2) * em_;
        bars_ = body_.adjusted(side, 2 * em_, window == setup_.range ? 0 : -side,
                               -Spacing::row * em_ - gaugeHeight);
        scale_ = {window, bars_.left(), bars_.right()};
        paintBars();
        paintBeyond({setup_.range.low, window.low - 1}, body_.left(), tr("lower"));
        paintBeyond({window.high + 1, setup_.range.high}, bars_.right(), tr("higher"));
        paintMarks();
        if (gauged)
            paintGauge({body_.left(), body_.bottom() - gaugeHeight, body_.width(), gaugeHeight});
        return {scale_, window == setup_.range ? bars_ : QRectF(),
                paintQuestions(canvas_, body_, input_, tr("%1: wrong"))};
    }

private:
    struct Column {
        Range numbers;
        double before; ///< the chance of each number in it
        double now;
    };

    Range numbersInView() const {
        const Range one = likelyNumbers(before_);
        const Range other = likelyNumbers(now_);
        const Range both{std::min(one.low, other.low), std::max(one.high, other.high)};
        // With no noise, or odds of 0, the span shrinks; a small range still stays whole.
        if (setup_.range.size() <= mostNumbersShownWhole)
            return setup_.range;
        // The chance is seen to move, unless where it came from would dwarf where it is.
        return both.size() <= 3 * other.size() ? both : other;
    }

    std::vector<Column> columns() const {
        const Range window = scale_.numbers();
        const Count most = std::max(1, qRound(bars_.width() / 3));
        const Count step = (window.size() + most - 1) / most;
        std::vector<Column> all;
        for (Value low = window.low; low <= window.high; low += step) {
            const Range numbers{low, std::min(window.high, low + step - 1)};
            const auto size = static_cast<double>(numbers.size());
            all.push_back({numbers, posteriorChance(before_, numbers) / size,
                           posteriorChance(now_, numbers) / size});
        }
        return all;
    }

    /// What the last answer took stays as a pale shadow, and what it added is lighter.
    void paintBars() const {
        const std::vector<Column> all = columns();
        double peak = std::numeric_limits<double>::min();
        for (const Column& column : all)
            peak = std::max({peak, column.before, column.now});
        const double highest = peak;
        // Even odds stand low, so that the first answer is seen to lift them.
        if (&before_ == &now_ && setup_.odds.kind == OddsKind::Even && setup_.range.size() > 1)
            peak *= 2 * (1 - setup_.noise);
        const auto bar = [&](const Column& column, double chance, const QColor& color) {
            const double left = scale_.edge(column.numbers.low);
            const double width = scale_.edge(column.numbers.high + 1) - left;
            const double gap = width > 5 ? std::min(width * 0.08, 4.0) + 0.4 : -0.3;
            // However unlikely a number is, it is seen to be still there.
            const double height = std::max(bars_.height() * chance / peak, em_ / 8);
            if (chance > 0)
                canvas_.painter.fillRect(
                    QRectF(left + gap, bars_.bottom() - height, width - 2 * gap, height), color);
        };
        const Value named = now_.found().value_or(0);
        for (const Column& column : all) {
            const double chance = std::lerp(column.before, column.now, input_.motion);
            const bool lit = input_.hover.value && column.numbers.contains(*input_.hover.value);
            const QColor strong = line_.isOver() && column.numbers.contains(named) ? colors_.orange
                                  : lit                                            ? colors_.ink
                                                                                   : colors_.blue;
            if (column.before > chance)
                bar(column, column.before, colors_.paleGrey);
            else if (column.before < chance)
                bar(column, chance, blend(colors_.card, strong, 0.55));
            bar(column, std::min(column.before, chance), strong);
        }
        if (highest >= 0.001 && std::ssize(all) == scale_.numbers().size())
            canvas_.label({bars_.left() - Spacing::tight * em_,
                           bars_.bottom() - bars_.height() * highest / peak + 0.4 * em_},
                          percentText(highest), {TextSize::caption, colors_.muted}, Qt::AlignRight);
    }

    /// The chance of all the numbers that are out of view on one side.
    void paintBeyond(Range numbers, double left, const QString& name) const {
        if (numbers.empty())
            return;
        const QRectF room(left + Spacing::hair * em_, bars_.bottom() - 1.1 * em_,
                          bars_.left() - body_.left() - 2 * Spacing::hair * em_, 1.1 * em_);
        const double chance = posteriorChance(now_, numbers);
        canvas_.text(room.translated(0, -room.height()), name, {TextSize::caption, colors_.muted},
                     Qt::AlignHCenter);
        canvas_.text(room,
                     chance > 0 && chance < 1e-4 ? QStringLiteral("<0.01%") : percentText(chance),
                     {TextSize::tick, colors_.blue, QFont::DemiBold}, Qt::AlignHCenter);
    }

    void paintMarks() const {
        const QRectF axis(body_.left(), bars_.bottom() + 1, body_.width(), Spacing::row * em_);
        const Scene& scene = *input_.frame.scene;
        const auto chip = [&](double x, const QString& text, ChipLook look) {
            return paintChip(canvas_.scaled(0.9), {x, axis.top() + 0.8 * em_}, text, look, axis);
        };
        const auto cut = [&](Value question, ChipLook look) {
            const double x = scale_.edge(question + 1);
            const bool isNow = look == ChipLook::Now;
            if (scale_.numbers().contains(question))
                canvas_.line({x, bars_.top()}, {x, bars_.bottom()},
                             isNow ? colors_.orange : colors_.ink, isNow ? em_ / 5 : 1);
            return chip(x, guessLabel(scene, question, scale_.numbers()), look);
        };
        QRectF pointed;
        QRectF marked;
        if (const auto number = input_.hover.value; number && scale_.numbers().contains(*number))
            pointed = cut(*number, ChipLook::Taken);
        if (const PlayedTurn* turn = line_.openGuess())
            marked = cut(turn->move.guess, ChipLook::Now);
        else if (const auto named = now_.found(); named && line_.isOver())
            marked = chip(scale_.middle(*named), secretText(scene, *named, scale_.numbers()),
                          line_.secret.value_or(*named) == *named ||
                                  !input_.frame.shows(Figure::Sentence)
                              ? ChipLook::Now
                              : ChipLook::Wrong);
        paintAxis(canvas_, axis, scale_, {pointed, marked});
    }

    /// The bits gained, and a mark at the most that so many questions can bring on average.
    void paintGauge(const QRectF& row) const {
        const double all = line_.start->bitsLeft();
        // A useless question moves the entropy by rounding alone.
        const double gained =
            std::abs(all - line_.bitsLeft) > 1e-12 * all ? all - line_.bitsLeft : 0;
        const double capacity = channelCapacity(setup_.noise);
        const auto asked = static_cast<Count>(line_.answersShown());
        const double limit = capacity * static_cast<double>(asked);
        const double middle = row.center().y();
        const QRectF left =
            canvas_.label({row.left(), middle},
                          tr("gained %1 of %2 bits").arg(decimalText(gained), bitsText(all)),
                          {TextSize::tick, colors_.blue, QFont::DemiBold}, Qt::AlignLeft);
        const QString sum = tr("▲ capacity: %1 × %2 = %3")
                                .arg(countText(asked), decimalText(capacity, 3), bitsText(limit));
        const Type type{TextSize::tick, colors_.ink};
        const double room =
            std::min(canvas_.width(sum, type) + 1, row.right() - left.right() - Spacing::gap * em_);
        canvas_.text({row.right() - room, row.top(), room, row.height()}, sum, type,
                     Qt::AlignRight);

        // Its ends move in whole ems, so that it holds still while the digits change.
        const auto inEms = [this](double width) {
            return (std::ceil(width / em_ / 2) * 2 + Spacing::gap) * em_;
        };
        const QRectF track(QPointF(row.left() + inEms(left.width()), middle - 0.35 * em_),
                           QPointF(row.right() - inEms(room), middle + 0.15 * em_));
        if (track.width() < 3 * em_ || all == 0)
            return;
        const auto widthOf = [&](double bits) {
            return track.width() * std::clamp(bits / all, 0.0, 1.0);
        };
        canvas_.box(track, colors_.paleBlue);
        const double shown = std::lerp(all - before_.bitsLeft(), gained, input_.motion);
        canvas_.box({track.topLeft(), QSizeF(widthOf(shown), track.height())}, colors_.blue);
        const double x = track.left() + widthOf(limit);
        canvas_.polygon({{x, track.bottom() - 0.1 * em_},
                         {x - 0.35 * em_, track.bottom() + 0.5 * em_},
                         {x + 0.35 * em_, track.bottom() + 0.5 * em_}},
                        colors_.ink);
    }

    const Position& now_;
    const Position& before_;
    QRectF bars_;
    NumberScale scale_;
};

} // namespace

BoardMap NoisyBoard::paint(const Canvas& canvas, const QRectF& body,
                           const BoardInput& input) const {
    return PosteriorBoard(canvas, body, input).paint();
}

QStringList NoisyBoard::figures(const Frame& frame) const {
    const auto likeliest = likeliestNumber(*frame.line().position());
    if (!likeliest)
        return {};
    // Until one number stands out, the lowest of equals would pass for a favourite.
    const Value next = likeliest->number + 1;
    const bool shared =
        posteriorChance(*frame.line().position(), {next, next}) >= likeliest->chance * (1 - 1e-9);
    return {shared ? PosteriorBoard::tr("highest chance %1").arg(percentText(likeliest->chance))
                   : PosteriorBoard::tr("likeliest: %1, at %2")
                         .arg(numberText(likeliest->number), percentText(likeliest->chance))};
}

} // namespace guesswork

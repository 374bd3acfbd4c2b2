#include "base/format.h"
#include "game/scores.h"
#include "games/common/questions/question_row.h"
#include "games/liar/liar_game.h"
#include "liar/facts.h"
#include "panels/board.h"
#include "widgets/crowd.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <set>

namespace guesswork {
namespace {

/// The liar's board: each run of numbers stands on the step of the lies that it would need.
class Staircase : BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(Staircase)

public:
    Staircase(const Canvas& canvas, const QRectF& body, const BoardInput& input)
        : BoardPainter(canvas, body, input), out_(setup_.lies + 1),
          now_(lieRuns(*line_.position())),
          before_(line_.lastAnswered() ? lieRuns(*line_.lastAnswered()->before) : now_) {}

    /// The questions do not grow with the stairs, so that more of them fit.
    BoardMap paint(const Canvas& forQuestions) {
        const double gutter = std::max(canvas_.width(stepName(0), {TextSize::label}),
                                       canvas_.width(stepName(out_), {TextSize::label})) +
                              Spacing::wide * em_;
        stairs_ = body_.adjusted(gutter, 2 * em_, 0, -Spacing::row * em_);
        pitch_ = stairs_.height() / (out_ + 1);
        cutPieces();
        const NumberScale scale(pieces_);

        for (int step = 0; step <= out_; ++step) {
            const double y = stairs_.top() + (step + 0.5) * pitch_;
            canvas_.line({stairs_.left(), y}, {stairs_.right(), y}, colors_.paleGrey);
            canvas_.label({body_.left(), y}, stepName(step), {TextSize::label, colors_.muted},
                          Qt::AlignLeft);
        }
        for (const auto& piece : pieces_)
            paintPiece(piece);
        for (const LieRun& run : now_)
            labelRun(run, scale);

        const QRectF axis(body_.left(), stairs_.bottom() + 1, body_.width(), Spacing::row * em_);
        QRectF pointed;
        QRectF asked;
        if (const auto number = input_.hover.value; number && scale.numbers().contains(*number))
            pointed = paintCut(scale, *number, axis, ChipLook::Taken);
        if (const PlayedTurn* turn = line_.openGuess())
            asked = paintCut(scale, turn->move.guess, axis, ChipLook::Now);
        if (toScale_) {
            paintAxis(canvas_, axis, scale, {pointed, asked});
        } else {
            Crowd crowd(axis);
            crowd.reserve(pointed);
            crowd.reserve(asked);
            const QString note = tr("%1, not to scale").arg(rangeText(scale.numbers()));
            if (!crowd.label(canvas_, {axis.right(), axis.center().y()}, note,
                             {TextSize::tick, colors_.muted}, Qt::AlignRight))
                crowd.label(canvas_, {axis.left(), axis.center().y()}, note,
                            {TextSize::tick, colors_.muted}, Qt::AlignLeft);
        }
        return {scale, {}, paintQuestions(forQuestions, body_, input_, tr("%1: a lie"))};
    }

private:
    QString stepName(int step) const {
        if (step == out_)
            return tr("out");
        return setup_.lies == 0 ? tr("possible") : tr("%n lie(s)", "", step);
    }

    int liesOf(const std::vector<LieRun>& runs, Value number) const {
        const auto run = std::ranges::find_if(
            runs, [number](const LieRun& each) { return each.numbers.contains(number); });
        return run == runs.end() ? out_ : run->lies;
    }

    void cutPieces() {
        const Range whole = setup_.range;
        const Range alive{before_.front().numbers.low, before_.back().numbers.high};
        const Range window = whole.size() <= 32 || alive.size() * 3 > whole.size() ? whole : alive;
        std::set<Value> cuts{window.low, window.high + 1};
        for (const auto* runs : {&before_, &now_})
            for (const LieRun& run : *runs)
                cuts.insert({run.numbers.low, run.numbers.high + 1});

        std::vector<Range> parts;
        for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut)
            parts.push_back({*cut, *std::next(cut) - 1});
        const auto size = [](Range range) { return static_cast<double>(range.size()); };
        toScale_ = std::ranges::all_of(now_, [&](const LieRun& run) {
            return stairs_.width() * size(run.numbers) / size(window) >= 1.2 * em_;
        });
        // Thin runs would vanish beside wide ones, so then widths go by the number of digits.
        const auto weight = [&](Range part) {
            if (toScale_)
                return size(part);
            return liesOf(before_, part.low) == out_ ? 1 : 3 + std::log2(size(part));
        };
        double total = 0;
        for (const Range part : parts)
            total += weight(part);
        double left = stairs_.left();
        for (const Range part : parts) {
            pieces_.push_back({part, left, left + stairs_.width() * weight(part) / total});
            left = pieces_.back().right;
        }
    }

    double blockHeight() const { return std::min(pitch_ * 0.86, 2.6 * em_); }

    void paintPiece(const NumberScale::Piece& piece) const {
        const int lies = liesOf(now_, piece.numbers.low);
        const double step = std::lerp(liesOf(before_, piece.numbers.low), lies, input_.motion);
        const QColor fill = lies == out_     ? colors_.paleGrey
                            : line_.isOver() ? colors_.orange
                            : lies == 0      ? colors_.blue
                                             : colors_.paleBlue;
        canvas_.painter.fillRect(QRectF(piece.left - 0.3,
                                        stairs_.top() + (step + 0.5) * pitch_ - blockHeight() / 2,
                                        piece.right - piece.left + 0.6, blockHeight()),
                                 fill);
    }

    void labelRun(const LieRun& run, const NumberScale& scale) const {
        if (input_.motion < 1)
            return;
        const double left = scale.edge(run.numbers.low);
        const double width = scale.edge(run.numbers.high + 1) - left;
        const Type type{std::min(0.95, blockHeight() / em_),
                        run.lies == 0 || line_.isOver() ? colors_.onStrong : colors_.ink,
                        QFont::DemiBold};
        const Count count = run.numbers.size();
        QStringList texts{rangeText(run.numbers)};
        if (input_.frame.shows(Figure::Left))
            texts << tr("%1 number(s)", "", pluralOf(count)).arg(shortCountText(count));
        for (const QString& text : texts) {
            if (canvas_.width(text, type) + Spacing::hair * em_ <= width) {
                canvas_.label({left + width / 2, stairs_.top() + (run.lies + 0.5) * pitch_}, text,
                              type);
                return;
            }
        }
    }

    QRectF paintCut(const NumberScale& scale, Value question, const QRectF& axis,
                    ChipLook look) const {
        const double x = scale.edge(question + 1);
        const bool now = look == ChipLook::Now;
        // Drawn between the steps only, so that it crosses no label.
        for (int step = 0; step <= out_; ++step) {
            const double y = stairs_.top() + (step + 0.5) * pitch_;
            for (const double side : {-1, 1})
                canvas_.line({x, y + side * std::min(0.8 * em_, pitch_ * 0.42)},
                             {x, y + side * pitch_ / 2}, now ? colors_.orange : colors_.ink,
                             now ? em_ / 5 : 1);
        }
        return paintChip(canvas_.scaled(0.9), {x, axis.top() + 0.8 * em_},
                         guessLabel(*input_.frame.scene, question), look, axis);
    }

    int out_;
    std::vector<LieRun> now_;
    std::vector<LieRun> before_;
    QRectF stairs_;
    double pitch_ = 0;
    std::vector<NumberScale::Piece> pieces_;
    bool toScale_ = true;
};

} // namespace

BoardMap LiarBoard::paint(const Canvas& canvas, const QRectF& body, const BoardInput& input) const {
    return Staircase(grownFor(canvas, body, {30, 13}), body, input).paint(canvas);
}

QStringList LiarBoard::figures(const Frame& frame) const {
    if (frame.line().isOver() || !frame.shows(Figure::Exact) || frame.isPlain())
        return {};
    return {Staircase::tr("volume bound: worst case ≥ %n more", "",
                          volumeBound(*frame.line().position()))};
}

} // namespace guesswork

#include "games/word/spread.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/word/tiles.h"
#include "games/word/word_game.h"

#include <algorithm>

namespace guesswork {
namespace {

class SpreadPainter {
public:
    SpreadPainter(const Canvas& canvas, const Frame& frame, const Spread& spread)
        : canvas_(canvas), em_(canvas.em), frame_(frame), spread_(spread),
          parts_(tallestFirst(spread.split)),
          bestParts_(spread.best ? tallestFirst(spread.best->split) : parts_) {}

    void paint(QRectF room) {
        const double line = 1.4 * em_;
        canvas_.text({room.topLeft(), QSizeF(room.width(), line)}, caption(),
                     {TextSize::body, canvas_.colors.ink, QFont::DemiBold});
        canvas_.text({room.left(), room.bottom() - line, room.width(), line},
                     Text::tr("a bar for each pattern of colours, tallest first"),
                     {TextSize::tick, canvas_.colors.muted}, Qt::AlignHCenter);
        room.adjust(0, line + Spacing::tight * em_, 0, -line);
        pitch_ = std::min(4 * em_, room.width() / static_cast<double>(
                                                      std::max(parts_.size(), bestParts_.size())));
        const bool counted =
            pitch_ > 0.6 * em_ * static_cast<double>(countText(parts_[0].count).size() + 1);
        // Each pattern stands under its bar, where it can be made out.
        const double mark = std::min({pitch_, 0.9 * em_, 0.3 * room.height() / length()});
        const double foot = mark < 4 ? 0 : mark * length() + Spacing::hair * em_;
        plot_ = room.adjusted(0, counted ? 1.2 * em_ : 0, 0, -foot);
        if (plot_.height() < em_)
            return;
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            const QRectF bar = barOf(parts_, index);
            const double gap = pitch_ > 3 ? std::max(1.0, 0.12 * pitch_) / 2 : 0;
            canvas_.box(bar.adjusted(gap, 0, -gap, 0),
                        parts_[index].answer == spread_.answer
                            ? canvas_.colors.orange
                            : blend(canvas_.colors.paleBlue, canvas_.colors.blue, 0.55));
            if (foot > 0)
                paintPattern(canvas_,
                             {bar.center().x() - mark / 2, room.bottom() - mark * length(), mark,
                              mark * length()},
                             parts_[index].answer, length());
            if (counted)
                canvas_.label({bar.center().x(), bar.top() - 0.6 * em_},
                              countText(parts_[index].count), {TextSize::tick, canvas_.colors.ink});
        }
        if (counted)
            return;
        if (spread_.best)
            paintOutline();
        paintKey();
    }

private:
    int length() const { return frame_.setup().words.length(); }

    QString caption() const {
        const Count count = std::ssize(parts_);
        const QString text = Text::tr("%1 pattern(s)", "", pluralOf(count)).arg(countText(count));
        const QString word = guessText(*frame_.scene, spread_.word);
        return frame_.shows(Figure::Bits)
                   ? Text::tr("%1: %2 → %3 bits").arg(word, text, bitsText(spread_.split.bits))
                   : Text::tr("%1: %2").arg(word, text);
    }

    QRectF barOf(const std::vector<Branch>& parts, std::size_t index) const {
        const double height = std::max(1.0, plot_.height() * parts[index].chance /
                                                std::max(parts_[0].chance, bestParts_[0].chance));
        return {plot_.left() + static_cast<double>(index) * pitch_, plot_.bottom() - height, pitch_,
                height};
    }

    void paintOutline() const {
        QPolygonF outline;
        for (std::size_t index = 0; index < bestParts_.size(); ++index)
            outline << barOf(bestParts_, index).topLeft() << barOf(bestParts_, index).topRight();
        canvas_.painter.setPen(QPen(canvas_.colors.ink, em_ / 10));
        canvas_.painter.drawPolyline(outline);
    }

    /// The tallest parts and the one that came true, in the corner that the bars leave free.
    void paintKey() const {
        const double side = std::clamp(plot_.height() / 7, 1.45 * em_, 2.2 * em_);
        const double width = length() * side + 5.5 * em_;
        QRectF row(plot_.right() - width, plot_.top(), width, side);
        const auto under =
            static_cast<std::size_t>(std::max(0.0, row.left() - plot_.left()) / pitch_);
        double floor = plot_.bottom();
        for (const std::vector<Branch>* parts : {&parts_, &bestParts_})
            if (under < parts->size())
                floor = std::min(floor, barOf(*parts, under).top());
        if (row.left() < plot_.left())
            return;
        if (spread_.best && row.bottom() < floor) {
            const QRectF words = canvas_.label(
                {row.right(), row.center().y()},
                Text::tr("the best: %1").arg(guessText(*frame_.scene, spread_.best->guess)),
                {TextSize::note, canvas_.colors.ink}, Qt::AlignRight);
            canvas_.line({words.left() - 2 * em_, row.center().y()},
                         {words.left() - Spacing::beside * em_, row.center().y()},
                         canvas_.colors.ink, em_ / 10);
            row.translate(0, side);
        }
        const auto room =
            static_cast<std::size_t>(std::clamp((floor - row.top()) / side, 0.0, 3.0));
        std::vector<Branch> named = parts_;
        named.resize(std::min(room, named.size()));
        if (const Branch* got = spread_.answer ? spread_.split.find(*spread_.answer) : nullptr;
            got && !named.empty() && std::ranges::count(named, got->answer, &Branch::answer) == 0)
            named.back() = *got;
        for (const Branch& part : named) {
            paintPart(row, part);
            row.translate(0, side);
        }
    }

    void paintPart(const QRectF& row, const Branch& part) const {
        const std::vector<Mark> marks = marksOfAnswer(part.answer, length());
        QRectF place(row.topLeft(), QSizeF(row.height(), row.height()));
        for (std::size_t at = 0; at < marks.size(); ++at, place.translate(row.height(), 0))
            paintTile(canvas_, place - QMarginsF(1, 1, 1, 1),
                      frame_.setup().words.word(spread_.word)[at], marks[at], {});
        place.setRight(row.right());
        const bool got = part.answer == spread_.answer;
        canvas_.text(place,
                     Text::tr("%1 word(s)", "", pluralOf(part.count)).arg(countText(part.count)),
                     {TextSize::note, got ? canvas_.colors.orange : canvas_.colors.ink,
                      got ? QFont::Bold : QFont::Normal},
                     Qt::AlignRight);
    }

    const Canvas& canvas_;
    double em_;
    const Frame& frame_;
    const Spread& spread_;
    std::vector<Branch> parts_;
    std::vector<Branch> bestParts_;
    QRectF plot_;
    double pitch_ = 0;
};

} // namespace

void paintSpread(const Canvas& canvas, QRectF room, const Frame& frame, const Spread& spread) {
    SpreadPainter(canvas, frame, spread).paint(room);
}

} // namespace guesswork

#include "games/twenty/merge_forest.h"

#include "games/twenty/item_cards.h"
#include "games/twenty/twenty_notation.h"
#include "widgets/crowd.h"

#include <algorithm>
#include <map>
#include <set>

namespace guesswork {
namespace {

class ForestPainter {
public:
    ForestPainter(const Canvas& canvas, const QRectF& room, const Frame& frame,
                  const HuffmanCode& code, Count shown)
        : canvas_(canvas), colors_(canvas.colors), em_(canvas.em), room_(room), frame_(frame),
          code_(code), merges_(std::span(code.merges).first(static_cast<std::size_t>(shown))),
          pitch_(room.width() / static_cast<double>(code.merges.size() + 1)), crowd_(room) {}

    void paint() {
        const int levels = place(code_.merges.back().first | code_.merges.back().second).level;
        base_ = room_.bottom() - paintLeaves(levels);
        rise_ = std::min((base_ - room_.top() - 1.3 * em_) / levels, 5 * em_);
        // The latest merges are labelled first, and the others where there is room.
        for (std::size_t count = merges_.size(); count > 0; --count) {
            const HuffmanMerge& merge = merges_[count - 1];
            paintChance(merge.first | merge.second, merge.chance);
        }
        for (const int item : order_)
            paintChance(onlyItem(item), chanceOfItems(*frame_.line().start, onlyItem(item)));
        for (const HuffmanMerge& merge : merges_)
            paintMerge(merge);
    }

private:
    struct Node {
        double x = 0;
        int level = 0; ///< above the items
    };

    Node place(ItemSet items) {
        if (std::has_single_bit(items)) {
            order_.push_back(std::countr_zero(items));
            return nodes_[items] = {room_.left() +
                                    (static_cast<double>(order_.size()) - 0.5) * pitch_};
        }
        const ItemSet yes = yesSide(*std::ranges::find_if(
            code_.merges, [items](auto& merge) { return (merge.first | merge.second) == items; }));
        const Node left = place(yes);
        const Node right = place(items & ~yes);
        return nodes_[items] = {(left.x + right.x) / 2, std::max(left.level, right.level) + 1};
    }

    QPointF pointOf(ItemSet items) const {
        return {nodes_.at(items).x, base_ - nodes_.at(items).level * rise_};
    }

    /// Orange for the latest merge, or else for the items that the game has left.
    bool isNow(ItemSet items) const {
        if (frame_.stepsWorking())
            return !merges_.empty() &&
                   (items & ~(merges_.back().first | merges_.back().second)) == 0;
        return frame_.beat() > 1 && (items & ~itemsLeft(*frame_.line().position())) == 0;
    }

    /// The names, with their codewords under them if there is the height. Returns their height.
    double paintLeaves(int levels) const {
        Type type{std::min(TextSize::body, 1.1 * pitch_ / em_), {}, QFont::DemiBold};
        double widest = 0;
        for (const int item : order_)
            widest = std::max(widest, canvas_.width(itemName(*frame_.scene, item), type));
        const bool upright = widest <= pitch_ * 0.98;
        const double names = upright ? 1.4 * em_ : std::min(widest, room_.height() / 4) + em_ / 2;
        const double bit = 0.85 * em_;
        const bool withWords =
            pitch_ >= bit && names + levels * (bit + 1.05 * em_) + 1.6 * em_ < room_.height();
        const double height = names + (withWords ? levels * bit + Spacing::tight * em_ : 0);
        const double top = room_.bottom() - height;
        const QStringList ends = code_.endsAfter(std::ssize(merges_));
        for (const int item : order_) {
            const double x = nodes_.at(onlyItem(item)).x;
            const QString name = itemName(*frame_.scene, item);
            type.color = isNow(onlyItem(item)) ? colors_.orange : colors_.ink;
            if (upright) {
                canvas_.label({x, top + names / 2}, name, type);
            } else {
                canvas_.painter.save();
                canvas_.painter.translate(x, top);
                canvas_.painter.rotate(90);
                canvas_.text({em_ / 4, -em_, names - em_ / 2, 2 * em_}, name, type);
                canvas_.painter.restore();
            }
            double y = top + names + bit / 2;
            for (const QChar digit : withWords ? ends[item] : QString())
                canvas_.label({x, std::exchange(y, y + bit)}, digit,
                              {TextSize::caption, colors_.muted});
        }
        return height;
    }

    void paintMerge(const HuffmanMerge& merge) const {
        const ItemSet both = merge.first | merge.second;
        const bool now = frame_.stepsWorking() ? &merge == &merges_.back() : isNow(both);
        const QColor color = now ? colors_.orange : colors_.blue;
        const double thickness = em_ * (now ? 0.18 : 0.1);
        const QPointF top = pointOf(both);
        for (const ItemSet side : {merge.first, merge.second}) {
            // A branch ends over the label of its foot.
            const QPointF foot =
                pointOf(side) - QPointF(0, (labelled_.contains(side) ? 1.1 : 0) * em_);
            canvas_.line(top, {foot.x(), top.y()}, color, thickness);
            canvas_.line({foot.x(), top.y() - thickness / 2}, foot, color, thickness);
        }
    }

    void paintChance(ItemSet items, double chance) {
        const bool leaf = std::has_single_bit(items);
        const bool now = frame_.stepsWorking() && !leaf && isNow(items) &&
                         items == (merges_.back().first | merges_.back().second);
        const Type type{TextSize::caption, now ? colors_.orange : colors_.ink,
                        now ? QFont::Bold : QFont::Normal};
        const QString text = briefPercent(chance);
        const QRectF spot =
            keptWithin(canvas_.place(pointOf(items) - QPointF(0, 0.58 * em_), text, type), room_);
        // A label must not hide the branch of a neighbour.
        const double span = pitch_ * std::popcount(items);
        if ((now || (spot.width() < span && rise_ > 1.25 * em_)) && crowd_.claim(spot)) {
            labelled_.insert(items);
            canvas_.label(spot.center(), text, type);
        }
    }

    const Canvas& canvas_;
    const Colors& colors_;
    double em_;
    QRectF room_;
    const Frame& frame_;
    const HuffmanCode& code_;
    std::span<const HuffmanMerge> merges_; ///< those on show
    double pitch_;
    Crowd crowd_;
    std::map<ItemSet, Node> nodes_;
    std::set<ItemSet> labelled_;
    std::vector<int> order_; ///< the items, from the left
    double base_ = 0;
    double rise_ = 0;
};

} // namespace

void paintForest(const Canvas& canvas, const QRectF& room, const Frame& frame,
                 const HuffmanCode& code, Count shown) {
    // A few items in much room get larger type.
    const double pitch = room.width() / static_cast<double>(code.merges.size() + 1);
    const double scale = std::min(pitch / (4 * canvas.em), room.height() / (10 * canvas.em));
    ForestPainter(canvas.scaled(std::clamp(scale, 1.0, 1.3)), room, frame, code, shown).paint();
}

void paintLightest(const Canvas& canvas, const QRectF& strip, const Frame& frame,
                   const HuffmanCode& code, Count shown) {
    const Colors& colors = canvas.colors;
    const double em = canvas.em;
    const Type name{TextSize::label, colors.ink, QFont::DemiBold};
    const Type chance{TextSize::caption, colors.ink};
    double x = canvas
                   .label({strip.left(), strip.center().y()},
                          QCoreApplication::translate("TwentyGame", "lightest:"),
                          {TextSize::note, colors.muted}, Qt::AlignLeft)
                   .right();
    // The merges to come take the trees in just this order, but for those that they make.
    ItemSet queued = 0;
    for (const HuffmanMerge& merge :
         std::span(code.merges).subspan(static_cast<std::size_t>(shown)))
        for (const ItemSet tree : {merge.first, merge.second}) {
            if ((std::exchange(queued, queued | tree) & tree) != 0)
                continue;
            const QString items = setText(*frame.scene, tree, 7);
            const QRectF chip(x + Spacing::tight * em, strip.center().y() - 1.2 * em,
                              std::max(2.4 * em, canvas.width(items, name)) + Spacing::gap * em,
                              2.4 * em);
            if (chip.right() > strip.right())
                return;
            const bool next = &merge == &code.merges[shown];
            canvas.box(chip, next ? colors.paleBlue : colors.card, Spacing::corner * em,
                       next ? colors.blue : colors.grey, next ? em / 8 : em / 14);
            canvas.label(chip.center() - QPointF(0, em / 2), items, name);
            canvas.label(chip.center() + QPointF(0, 0.55 * em),
                         briefPercent(chanceOfItems(*frame.line().start, tree)), chance);
            x = chip.right();
        }
}

} // namespace guesswork

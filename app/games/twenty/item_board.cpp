#include "games/twenty/twenty_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/twenty/item_cards.h"
#include "games/twenty/letters.h"
#include "games/twenty/merges_panel.h"
#include "games/twenty/twenty_notation.h"
#include "panels/board.h"

namespace guesswork {
namespace {

class ItemBoardPainter : public BoardPainter {
public:
    using BoardPainter::BoardPainter;

    BoardMap paint() {
        QRectF strip = body_;
        const Type keyType{TextSize::note, colors_.muted};
        const bool showsKey = line_.guessesShown() == 0 || merging_;
        const double keyHeight =
            showsKey ? canvas_.paragraphHeight(body_.width(), key(), keyType) : 0;
        strip.setTop(body_.bottom() - std::max(Spacing::row * em_, keyHeight));
        const QRectF grid(body_.topLeft(), strip.topRight() - QPointF(0, Spacing::tight * em_));
        const std::vector<QRectF> places = paintCards(canvas_, grid, cards(), likelyBits());
        for (int item = 0; item < std::ssize(places); ++item) {
            const Value secret = setup_.range.low + item;
            map_.spots.push_back({places[item],
                                  {.span = Range{secret, secret}},
                                  static_cast<Value>(draft() ^ onlyItem(item))});
        }
        QRectF row = strip;
        row.setTop(strip.bottom() - Spacing::row * em_);
        if (frame_.conceals())
            row.setRight(paintAsk(row) - Spacing::gap * em_);
        if (!showsKey)
            paintQuestions(row);
        else if (draft() == 0)
            canvas_.paragraph(strip, key(), keyType, Qt::AlignLeft | Qt::AlignVCenter);
        return map_;
    }

private:
    int itemCount() const { return static_cast<int>(setup_.range.size()); }
    bool byHamming() const {
        return playsHamming(frame_.engine->contenders[input_.contender].info->name);
    }
    /// A codeword tells the questions to come. A student needs Hamming's to ask by.
    bool hidesWords() const {
        return !merging_ && (byHamming() ? !frame_.shows(Figure::Best) : frame_.hidesNextGuess());
    }
    ItemSet draft() const { return itemsAsked(input_.draft) & firstItems(itemCount()); }

    /// Decides the cards' size, which must not change from one question to the next.
    int likelyBits() const {
        if (frame_.isPlain() && !merging_)
            return 0;
        if (byHamming())
            return HammingCode(itemCount()).length();
        const auto even = static_cast<int>(std::bit_width(static_cast<unsigned>(itemCount() - 1)));
        return setup_.odds.kind == OddsKind::Even ? even : std::min(itemCount() - 1, even + 4);
    }

    ItemSet marked() const {
        if (merging_) {
            const Count shown = frame_.workingShown();
            const HuffmanMerge merge =
                shown > 0 ? codes_->huffman.merges[shown - 1] : HuffmanMerge();
            return merge.first | merge.second;
        }
        if (const PlayedTurn* open = line_.openGuess())
            return itemsAsked(open->move.guess);
        return line_.isOver() ? itemsLeft(*line_.position()) : draft();
    }

    std::vector<ItemCard> cards() const {
        const Position& position = merging_ ? *line_.start : *line_.position();
        const PlayedTurn* last = line_.openGuess() || merging_ ? nullptr : line_.lastAnswered();
        const ItemSet leaving = last ? itemsLeft(*last->before) & ~itemsLeft(position) : 0;
        const ItemSet pointed = input_.hover.value ? itemsAsked(*input_.hover.value) : 0;
        const QStringList ends =
            merging_ ? codes_->huffman.endsAfter(frame_.workingShown()) : QStringList();
        const QString heard = byHamming() ? bitsAsText(hammingReading(position).bits) : QString();
        std::vector<ItemCard> cards;
        for (int item = 0; item < itemCount(); ++item) {
            const Value secret = setup_.range.low + item;
            ItemCard card{.name = itemName(*frame_.scene, item),
                          .left = holdsItem(itemsLeft(position), item),
                          .needsLie = holdsItem(itemsNeedingLie(position), item),
                          .marked = holdsItem(marked(), item),
                          .lit = holdsItem(pointed, item) ||
                                 input_.hover.span == Range{secret, secret},
                          .fading = holdsItem(leaving, item) ? 1 - input_.motion : 0,
                          .heard = heard};
            if (setup_.odds.kind != OddsKind::Even)
                card.chance = chanceOfItems(position, onlyItem(item));
            if (merging_)
                card.word = {ends[item], ends[item].size()};
            else if (codes_ && !frame_.isPlain())
                card.word = codes_->codewords[input_.contender][item];
            if (hidesWords())
                card.word.bits.truncate(card.word.asked);
            cards.push_back(std::move(card));
        }
        return cards;
    }

    /// The button that asks the class's own question, and how it would split. Returns their left.
    double paintAsk(const QRectF& strip) {
        if (draft() == 0)
            return strip.right();
        const Value question = questionAbout(*frame_.scene, draft());
        const QString word =
            frame_.awaiting() == Awaiting::Prediction ? Text::tr("Predict") : Text::tr("Ask");
        const Type type{TextSize::body, colors_.onStrong, QFont::Bold};
        QRectF button = strip;
        button.setLeft(strip.right() - canvas_.width(word, type) - 2.4 * em_);
        canvas_.box(button, colors_.blue, Spacing::corner * em_);
        canvas_.label(button.center(), word, type);
        map_.spots.push_back({button, {}, question, true});
        const double chance = chanceOfItems(*line_.position(), draft());
        return canvas_
            .label({button.left() - Spacing::gap * em_, strip.center().y()},
                   Text::tr("marked: %1").arg(percentText(chance)),
                   {TextSize::label, colors_.ink, QFont::Medium}, Qt::AlignRight)
            .left();
    }

    QString key() const {
        QStringList parts;
        if (!hidesWords() && !frame_.isPlain())
            parts << (byHamming()
                          ? Text::tr("Each item has a codeword, and each question asks for one bit")
                          : Text::tr("Codewords: yes is 1, no is 0"));
        if (const QString credit = lettersCredit(*frame_.scene); !credit.isEmpty())
            parts << credit;
        return parts.join(QStringLiteral(" · "));
    }

    QString turnText(std::size_t turn, qsizetype mostSigns) const {
        const Move& move = line_.turns[turn]->move;
        const QString items = setText(*frame_.scene, itemsAsked(move.guess), mostSigns) + u'?';
        return turn < line_.answersShown() && move.answer
                   ? items + u' ' + answerText(*input_.frame.scene, *move.answer)
                   : items;
    }

    /// The questions so far, as fully as they fit; else the latest of them.
    void paintQuestions(const QRectF& strip) const {
        const Type type{TextSize::label, colors_.ink, QFont::Medium};
        const double padding = Spacing::beside * em_;
        const std::size_t shown = line_.guessesShown();
        const auto firstThatFits = [&](qsizetype mostSigns) {
            std::size_t first = shown;
            for (double room = strip.width(); first > 0; --first)
                if (room -= canvas_.width(turnText(first - 1, mostSigns), type) + 3 * padding;
                    room < 0)
                    break;
            return first;
        };
        qsizetype mostSigns = 48;
        while (mostSigns > 3 && firstThatFits(mostSigns) > 0)
            mostSigns /= 2;
        double x = strip.left();
        for (std::size_t turn = firstThatFits(mostSigns); turn < shown; ++turn) {
            const QString text = turnText(turn, mostSigns);
            const QRectF chip(x, strip.top(), canvas_.width(text, type) + 2 * padding,
                              strip.height());
            const bool open = turn == line_.answersShown();
            const bool wrong = clashes(line_, turn);
            canvas_.box(chip, wrong ? colors_.paleRed : (open ? colors_.paleOrange : colors_.card),
                        Spacing::corner * em_,
                        wrong ? colors_.red : (open ? colors_.orange : colors_.grey), em_ / 12);
            canvas_.label(chip.center(), text, type);
            x = chip.right() + padding;
        }
    }

    const Frame& frame_ = input_.frame;
    const TwentyDetails* codes_ = codesOf(frame_);
    /// Huffman's tree is being built, and the codewords grow with it.
    bool merging_ =
        codes_ && frame_.stepsWorking() && frame_.workingPanel()->id == mergesPanel().id;
    BoardMap map_;
};

} // namespace

BoardMap ItemBoard::paint(const Canvas& canvas, const QRectF& body, const BoardInput& input) const {
    return ItemBoardPainter(canvas, body, input).paint();
}

QStringList ItemBoard::figures(const Frame& frame) const {
    const int doubted = std::popcount(itemsNeedingLie(*frame.line().position()));
    if (doubted == 0 || !frame.shows(Figure::Left) || frame.line().isOver())
        return {};
    return {Text::tr("%1 only with a lie").arg(doubted)};
}

bool ItemBoard::isTall(const Setup& setup) const {
    return setup.range.size() > 16;
}

} // namespace guesswork

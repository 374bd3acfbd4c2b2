#include "base/format.h"
#include "games/word/keyboard.h"
#include "games/word/symbols.h"
#include "games/word/tiles.h"
#include "games/word/word_game.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// The guesses as rows of tiles, beside the words that still fit and the keyboard.
class TileBoard : BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(TileBoard)

public:
    using BoardPainter::BoardPainter;

    BoardMap paint() {
        const bool hasKeys = !input_.frame.comparing();
        const bool keysBelow = body_.height() > 0.7 * body_.width();
        QRectF room = body_;
        if (hasKeys && keysBelow)
            paintKeyboard(room);

        const double share = keysBelow ? 0.66 : 0.48;
        const double widest = std::max(1.6 * em_, (share * room.width() - margins()) / length_);
        const double pitch = std::min({std::max(room.height() / 6, 1.7 * em_), 5 * em_, widest,
                                       (room.width() - margins()) / length_});
        const Rows rows = rowsInView(room.height() + 0.5, pitch);
        const auto drawn =
            std::max(rows.shown,
                     std::min<std::size_t>(
                         6, static_cast<std::size_t>(std::max(0.0, room.height() + 0.5) / pitch)));
        const QRectF list(room.topLeft(), QSizeF(margins() + length_ * pitch, room.height()));
        for (std::size_t row = 0; row < drawn; ++row)
            paintRow(rows.first + row, {list.left(), list.top() + static_cast<double>(row) * pitch,
                                        list.width(), pitch});
        map_.rowsHidden = paintScrolling(list, rows);

        room.setLeft(list.right() + em_);
        if (hasKeys && !keysBelow && room.width() > 14 * em_)
            paintKeyboard(room);
        if (room.width() > 5 * em_ && room.height() > 2.5 * em_)
            paintWordsLeft(room);
        return std::move(map_);
    }

private:
    /// For a row's number, and the count after it.
    double margins() const { return 4.6 * em_; }
    bool asksForColours() const {
        return input_.frame.awaiting() == Awaiting::Answer && !input_.frame.isForHandout;
    }

    /// Takes its place from the bottom of the room.
    void paintKeyboard(QRectF& room) {
        const double height =
            std::min(keyboard_.height(room.width(), std::max(1.75 * em_, room.height() / 8)),
                     0.6 * room.height());
        if (height == 0)
            return;
        keyboard_.paint(canvas_, {room.left(), room.bottom() - height, room.width(), height},
                        map_.spots);
        room.setBottom(room.bottom() - height - Spacing::tight * em_);
    }

    void paintRow(std::size_t row, const QRectF& strip) {
        const bool wrong = clashes(line_, row);
        const bool current = line_.hasEnded() ? line_.isOver() && row + 1 == line_.answersShown()
                                              : row == line_.answersShown();
        if (wrong || current)
            canvas_.box(strip.adjusted(-Spacing::tight * em_, 0, 0, 0),
                        wrong ? colors_.paleRed : colors_.paleOrange, Spacing::corner * em_);
        if (row < rowCount())
            canvas_.label({strip.left(), strip.center().y()}, QString::number(row + 1),
                          {TextSize::label, current ? colors_.ink : colors_.muted,
                           current ? QFont::Bold : QFont::Normal},
                          Qt::AlignLeft);

        const PlayedTurn* turn = row < line_.guessesShown() ? line_.turns[row].get() : nullptr;
        const bool answered = turn && row < line_.answersShown();
        const bool asked = turn && current && asksForColours();
        std::u32string word(turn      ? setup_.words.word(turn->move.guess)
                            : current ? keyboard_.draft()
                                      : std::u32string());
        word.resize(static_cast<std::size_t>(length_));
        const bool drafted = asked && input_.draft > 0;
        std::vector<Mark> marks(word.size(), Mark::Absent);
        if (answered || drafted)
            marks = marksOfAnswer(
                answered ? turn->turn().answer : static_cast<Answer>(input_.draft), length_);
        // The latest answer's tiles turn one after the other.
        const double turned = row + 1 == line_.answersShown() ? input_.motion * length_ : length_;

        const double pitch = strip.height();
        QRectF place(strip.left() + 1.3 * em_, strip.top(), pitch, pitch);
        for (std::size_t at = 0; at < word.size(); ++at, place.translate(pitch, 0)) {
            const bool marked = drafted || (answered && static_cast<double>(at) < turned);
            paintTile(canvas_, place - QMarginsF(1, 1, 1, 1) * 0.06 * pitch, word[at],
                      marked ? std::optional(marks[at]) : std::nullopt,
                      current ? colors_.orange : colors_.border);
            if (!asked)
                continue;
            std::vector<Mark> next = marks;
            next[at] = static_cast<Mark>((static_cast<int>(next[at]) + 1) % 3);
            addAnswerSpot(place, next, false);
        }
        place.setRight(strip.right() - Spacing::tight * em_);
        if (asked) {
            QRectF chip({}, chipSize(canvas_, tr("OK")));
            chip.moveCenter(place.center());
            paintChip(canvas_, chip, tr("OK"), ChipLook::Now);
            addAnswerSpot(place, marks, true);
        } else if (answered && !turn->contradicts && !turn->after->found() &&
                   input_.frame.shows(Figure::Left)) {
            canvas_.text(place, countText(turn->after->remaining().value_or(0)),
                         {TextSize::body, colors_.blue, QFont::DemiBold}, Qt::AlignRight);
        }
    }

    void addAnswerSpot(const QRectF& place, std::span<const Mark> marks, bool submits) {
        map_.spots.push_back({place, {}, static_cast<Value>(answerOfMarks(marks)), submits, true});
    }

    /// The likeliest first, where they differ.
    std::vector<Value> wordsToList() const {
        std::vector<Value> left = wordsLeft(*line_.position());
        if (setup_.words.hasOdds())
            std::ranges::stable_sort(left, std::greater{},
                                     [this](Value word) { return setup_.words.weight(word); });
        return left;
    }

    void paintWordsLeft(QRectF room) {
        const Type small{TextSize::tick, colors_.muted};
        const auto takeCaption = [&](const QString& text, const Type& type) {
            const double height = canvas_.paragraphHeight(room.width(), text, type);
            if (height > room.height())
                return;
            canvas_.paragraph({room.topLeft(), QSizeF(room.width(), height)}, text, type,
                              Qt::AlignLeft | Qt::AlignTop);
            room.setTop(room.top() + height + Spacing::hair * em_);
        };
        if (asksForColours())
            takeCaption(tr("Click the tiles to colour them, then OK."), {small.size, colors_.ink});
        if (!input_.frame.shows(Figure::Left))
            return;
        if (!line_.clash.empty())
            return takeCaption(tr("No word fits every answer."), {TextSize::body, colors_.red});

        const std::vector<Value> left = wordsToList();
        const QSizeF unit((wordWidth(setup_.words) + 0.8) * em_, 1.35 * em_);
        const auto across = [&](double size) {
            return std::floor(room.width() / unit.width() / size);
        };
        const auto fitting = [&](double size) {
            return static_cast<std::size_t>(
                across(size) * std::floor(std::max(0.0, room.height()) / unit.height() / size));
        };
        const double least = room.height() > 15 * em_ ? 1.2 : TextSize::body;
        double size = 2;
        while (size > least + 0.01 && fitting(size) < left.size())
            size -= 0.1;
        const bool sampled = fitting(size) < left.size();
        if (sampled && !asksForColours())
            takeCaption(setup_.words.hasOdds() ? tr("The likeliest that fit:")
                                               : tr("Some that fit:"),
                        small);
        const std::size_t count = std::min(left.size(), fitting(size));
        const bool spreads = sampled && !setup_.words.hasOdds();
        const auto columns = static_cast<std::size_t>(across(size));
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t row = index / columns;
            const QSizeF cell = unit * size;
            paintWord(left[spreads ? index * left.size() / count : index], size,
                      {room.topLeft() + QPointF(static_cast<double>(index % columns) * cell.width(),
                                                static_cast<double>(row) * cell.height()),
                       cell});
        }
    }

    void paintWord(Value word, double size, const QRectF& place) {
        const bool lit = input_.hover.value == word;
        if (lit)
            canvas_.box(place.translated(-Spacing::tight * em_, 0), colors_.paleBlue,
                        Spacing::corner * em_);
        canvas_.text(place.adjusted(0, 0, -Spacing::hair * em_, 0),
                     lowerWord(setup_.words.word(word)),
                     {size, lit ? colors_.ink : colors_.blue, QFont::Medium});
        map_.spots.push_back({place, {word}, word, true});
    }

    int length_ = setup_.words.length();
    Keyboard keyboard_{input_};
    BoardMap map_;
};

} // namespace

BoardMap WordBoard::paint(const Canvas& canvas, const QRectF& body, const BoardInput& input) const {
    return TileBoard(canvas, body, input).paint();
}

} // namespace guesswork

#include "games/twenty/item_cards.h"

#include "base/format.h"

#include <algorithm>

namespace guesswork {
namespace {

constexpr double nameSize = 1.05;
constexpr double bitWidth = 0.55;
constexpr double chanceWidth = 2.9;
constexpr double pad = 0.3;

struct Grid {
    int columns = 1;
    int rows = 1;
    double scale = 0; ///< of the type
};

/// The grid that lets cards of this size be largest.
Grid gridFor(QSizeF room, QSizeF card, int count) {
    const double largest = count <= 8 ? 2.6 : 1.5;
    Grid best;
    for (int rows = 1; rows <= count; ++rows) {
        const int columns = (count + rows - 1) / rows;
        const double scale = std::min(
            {room.width() / columns / card.width(), room.height() / rows / card.height(), largest});
        if (scale > best.scale)
            best = {columns, rows, scale};
    }
    return best;
}

void paintWord(const Canvas& canvas, const QRectF& room, const ItemCard& card, const QColor& ink,
               const QColor& faint) {
    const QString& bits = card.word.bits;
    const double pitch = std::clamp(room.width() / static_cast<double>(bits.size()),
                                    bitWidth * canvas.em, 1.15 * bitWidth * canvas.em);
    const qsizetype shown =
        std::min(bits.size(), static_cast<qsizetype>(room.width() / pitch + 0.01));
    double x = room.center().x() - pitch * static_cast<double>(shown - 1) / 2;
    for (qsizetype place = 0; place < shown; ++place, x += pitch) {
        if (place + 2 >= shown && shown < bits.size()) {
            canvas.label({x + pitch / 2, room.center().y()}, QStringLiteral("…"),
                         {TextSize::caption, faint});
            return;
        }
        const bool asked = place < card.word.asked;
        Type type{TextSize::caption, asked ? ink : faint, asked ? QFont::Bold : QFont::Normal};
        if (place < card.heard.size() && card.heard[place] != bits[place] && card.left) {
            canvas.box({x - pitch / 2, room.top(), pitch, room.height()}, canvas.colors.red,
                       canvas.em / 8);
            type.color = canvas.colors.onStrong;
        }
        canvas.label({x, room.center().y()}, bits[place], type);
    }
}

void paintCard(const Canvas& canvas, const QRectF& place, const ItemCard& card, bool withWord,
               bool withChance) {
    const Colors& colors = canvas.colors;
    const double em = canvas.em;
    const bool solid = card.marked && card.left;
    const QColor possible = card.needsLie ? colors.card : colors.paleBlue;
    const QColor fill = solid       ? colors.orange
                        : card.left ? possible
                                    : blend(colors.paleGrey, colors.paleBlue, card.fading);
    const QColor edge = card.marked ? colors.orange : (card.left ? colors.blue : fill);
    canvas.box(place, fill, pad * em, card.lit ? colors.ink : edge, card.lit ? em / 6 : em / 14);

    const QColor ink = solid ? colors.onStrong : (card.left ? colors.ink : colors.muted);
    const QColor faint = solid ? colors.onStrong : colors.muted;
    QRectF line(place.left() + pad * em / 2, place.center().y() - (withWord ? 1.1 : 0.6) * em,
                place.width() - pad * em, 1.2 * em);
    if (withWord && !card.word.bits.isEmpty())
        paintWord(canvas, {line.left(), line.bottom(), line.width(), 0.95 * em}, card, ink, faint);
    const Type name{nameSize, ink, card.left ? QFont::Bold : QFont::Normal};
    if (!withChance) {
        canvas.text(line, card.name, name, Qt::AlignHCenter);
        return;
    }
    line.adjust(pad * em, 0, -pad * em / 2, 0);
    canvas.text(line.adjusted(0, 0, -(chanceWidth - pad) * em, 0), card.name, name);
    if (card.left)
        canvas.label({line.right(), line.center().y()}, briefPercent(card.chance.value_or(0)),
                     {TextSize::caption, ink}, Qt::AlignRight);
}

} // namespace

std::vector<QRectF> paintCards(const Canvas& canvas, const QRectF& room,
                               const std::vector<ItemCard>& cards, int bits) {
    constexpr double longestName = 7;
    // Codewords and chances are left out before they fall under 12 pixels.
    const double leastScale = std::clamp(11.5 / (TextSize::caption * canvas.em), 0.82, 0.96);
    double name = 1;
    for (const ItemCard& card : cards)
        name = std::max(name, canvas.width(card.name, {nameSize, {}, QFont::Bold}) / canvas.em);
    const auto gridWith = [&](bool word, bool chance) {
        const double width = std::max(std::min(name, longestName) + (chance ? chanceWidth : 0),
                                      word ? bitWidth * bits : 0);
        return gridFor(room.size() / canvas.em,
                       {width + 2 * pad + Spacing::hair, word ? 2.65 : 1.65},
                       static_cast<int>(cards.size()));
    };
    const bool hasChances = cards.front().chance.has_value();
    const bool withWord = bits > 0 && gridWith(true, false).scale >= leastScale;
    const bool withChance = hasChances && gridWith(withWord, true).scale >= leastScale;
    const Grid grid = gridWith(withWord, withChance);
    const Canvas scaled = canvas.scaled(std::max(grid.scale, 0.1));
    const QSizeF cell(
        std::min(room.width() / grid.columns, 11 * scaled.em),
        std::min(room.height() / grid.rows, (cards.size() <= 8 ? 4.4 : 3.4) * scaled.em));
    const QPointF corner =
        room.center() - QPointF(cell.width() * grid.columns, cell.height() * grid.rows) / 2;
    const double gap = std::min(Spacing::hair * scaled.em, cell.height() / 14);

    std::vector<QRectF> places;
    for (const ItemCard& card : cards) {
        const int row = static_cast<int>(places.size()) / grid.columns;
        const int column = static_cast<int>(places.size()) % grid.columns;
        places.emplace_back(corner + QPointF(column * cell.width(), row * cell.height()), cell);
        paintCard(scaled, places.back().adjusted(gap, gap, -gap, -gap), card, withWord, withChance);
    }
    return places;
}

QString briefPercent(double chance) {
    const double percent = 100 * chance;
    if (percent > 0 && percent < 0.005)
        return QStringLiteral("≈0%");
    return shortPercentText(chance, percent >= 9.95 ? 0 : (percent >= 0.995 ? 1 : 2));
}

} // namespace guesswork

#include "handouts/paper/paper.h"

#include "base/sentence.h"
#include "lessons/notes/formatted_layout.h"
#include "widgets/wrapped_text.h"

#include <algorithm>

namespace guesswork {
namespace {

constexpr QSize page(794, 1123);
constexpr double margin = (page.width() - Paper::width) / 2;
constexpr double bottom = page.height() - 68;
constexpr double leading = 1.4;
constexpr double padding = 3;

} // namespace

Paper::Paper(const QString& title, const QString& language)
    : look_({Theme::Contrast, em, false, language}), book_(page, QPageSize(QPageSize::A4)) {
    book_.setTitle(title);
}

void Paper::startPart(const QString& foot) {
    foot_ = foot;
    page_ = 0;
    turnPage();
}

void Paper::turnPage() {
    painter_ = &book_.startPage();
    y_ = margin;
    picture_ = {};
    const QRectF line(margin, bottom + em, width, em);
    const Type type{TextSize::caption, look_.colors().muted};
    canvas().text(line.adjusted(0, 0, -3 * em, 0), foot_, type);
    canvas().text(line, QString::number(++page_), type, Qt::AlignRight);
}

void Paper::need(double height) {
    if (height > roomLeft() && y_ > margin)
        turnPage();
}

double Paper::roomLeft() const {
    return bottom - y_;
}

void Paper::space(double ems) {
    y_ += ems * em;
}

double Paper::left() const {
    return picture_.isNull() ? margin : picture_.right() + em;
}

void Paper::text(const QString& words, double size, QFont::Weight weight) {
    if (words.isEmpty())
        return;
    const double x = left();
    WrappedText wrapped(words);
    wrapped.wrap(look_.font(size * em, weight), margin + width - x);
    for (const QString& line : wrapped.lines())
        canvas().label({x, take(leading * size * em).center().y()}, line,
                       {size, look_.colors().ink, weight}, Qt::AlignLeft);
}

void Paper::text(const FormattedText& lines, QFont::Weight weight) {
    for (const TextLine& line : lines) {
        // A plain paragraph can go on over the page.
        if (line == TextLine{line.text} && !line.text.contains(QChar(emphasisMark))) {
            text(line.text, 1, weight);
            continue;
        }
        const FormattedText alone{line};
        const double x = left();
        const FormattedLayout layout{alone, look_, em, margin + width - x, weight};
        const double top = take(layout.height() + 0.2 * em).top() + 0.1 * em;
        painter_->setPen(look_.colors().ink);
        layout.draw(*painter_, {x, top});
    }
}

void Paper::heading(const QString& words) {
    space(Spacing::gap);
    need(5 * em);
    text(words, TextSize::title, QFont::Bold);
}

void Paper::rule() {
    const double y = take(em).center().y();
    canvas().line({margin, y}, {margin + width, y}, look_.colors().grey);
}

void Paper::row(const std::vector<Cell>& cells, double leastHeight) {
    const auto typeOf = [this](const Cell& cell) {
        return Type{TextSize::summary, look_.colors().ink, cell.weight};
    };
    const auto inset = [](const Cell& cell) { return cell.boxed ? padding : 0; };
    double height = leastHeight;
    for (const Cell& cell : cells)
        height =
            std::max(height, 2 * padding + canvas().paragraphHeight(cell.width - 2 * inset(cell),
                                                                    cell.text, typeOf(cell)));
    QRectF place = take(height);
    for (const Cell& cell : cells) {
        place.setWidth(cell.width);
        if (cell.boxed) {
            painter_->setPen(QPen(look_.colors().grey, 0.7));
            painter_->setBrush(Qt::NoBrush);
            painter_->drawRect(place);
        }
        canvas().paragraph(place.adjusted(inset(cell), padding, -inset(cell), -padding), cell.text,
                           typeOf(cell), cell.align);
        place.moveLeft(place.right());
    }
}

QRectF Paper::take(double height) {
    need(height);
    return {margin, std::exchange(y_, y_ + height), width, height};
}

void Paper::picture(const Drawing& drawing, QSize size, double shownWidth) {
    const double scale = shownWidth / size.width();
    need(scale * size.height());
    picture_ = {QPointF(margin, y_), scale * QSizeF(size)};
    painter_->save();
    painter_->translate(picture_.topLeft());
    painter_->scale(scale, scale);
    drawing(*painter_);
    painter_->restore();
    painter_->setPen(QPen(look_.colors().grey, 0.7));
    painter_->setBrush(Qt::NoBrush);
    painter_->drawRect(picture_);
}

void Paper::clear() {
    y_ = std::max(y_, std::exchange(picture_, {}).bottom());
}

} // namespace guesswork

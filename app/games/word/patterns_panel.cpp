#include "games/word/patterns_panel.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/word/spread.h"
#include "widgets/controls.h"

#include <QMouseEvent>

#include <algorithm>

namespace guesswork {

PatternsPanel::PatternsPanel(Classroom& room, const Look& look) : Panel(patternsPanel, room, look) {
    setObjectName("patterns");
    auto* field = new Field(
        "tryWord", tr("Try a word"), Field::Kind::Entry,
        [this](const QString& text) {
            if (hasWords())
                tryWord(readGuess(*frame().scene, text));
        },
        Scale::Small);
    field->setPlaceholderText(tr("Try a word"));
    field->setTakesLetters(true);
    addTool(field);
}

const WordRanking* PatternsPanel::ranking() const {
    return frame().conceals() ? nullptr : std::any_cast<WordRanking>(&frame().ratings->details);
}

void PatternsPanel::tryWord(Value word) {
    std::erase(tried_, word);
    tried_.insert(tried_.begin(), word);
    room_.store.setHover({});
    follow();
}

std::pair<std::optional<Value>, const PlayedTurn*> PatternsPanel::subject() const {
    const auto pointed = room_.store.hover().value;
    if (pointed && frame().engine->game->isGuess(*pointed))
        return {pointed, nullptr};
    if (!tried_.empty())
        return {tried_.front(), nullptr};
    const Line& line = frame().line();
    if (const PlayedTurn* turn = line.openGuess() ? line.openGuess() : line.lastAnswered())
        return {turn->move.guess, turn};
    return {ranking() ? std::optional(ranking()->front().guess) : std::nullopt, nullptr};
}

void PatternsPanel::refresh() {
    if (isReady() &&
        std::exchange(triedAt_, frame().ratings->position) != frame().ratings->position)
        tried_.clear();
    QStringList spoken;
    if (hasWords() && frame().shows(Figure::Bits))
        for (const RatedGuess& rated : listed(tried_.size() + 3))
            spoken << tr("%1: %2 bits")
                          .arg(guessText(*frame().scene, rated.guess), bitsText(rated.bits));
    setHeading(tr("How a word splits them"), {}, listText(spoken));
}

std::vector<RatedGuess> PatternsPanel::listed(std::size_t most) const {
    const GuessRatings& ratings = *frame().ratings;
    std::vector<Value> own = tried_;
    if (ratings.chosen && std::ranges::count(own, *ratings.chosen) == 0)
        own.push_back(*ratings.chosen);
    // The best word keeps its place, however many are tried.
    own.resize(std::min(own.size(), most - (ranking() && most > 1 ? 1 : 0)));
    std::vector<RatedGuess> list;
    for (std::size_t rank = 0; ranking() && rank < ranking()->size(); ++rank) {
        const bool isOwn = std::erase(own, (*ranking())[rank].guess) > 0;
        if (!isOwn && list.size() + own.size() >= most)
            break;
        list.push_back((*ranking())[rank]);
    }
    for (const Value word : own)
        list.push_back({word, ratings.position->split(word).bits});
    // Bits that differ only by rounding keep the order of the ranking.
    if (frame().shows(Figure::Bits))
        std::ranges::stable_sort(list, std::greater{}, [](const RatedGuess& rated) {
            return std::round(1e9 * rated.bits);
        });
    return list;
}

void PatternsPanel::paintList(const Canvas& canvas, const QRectF& room, int columns) {
    const Colors& colors = canvas.colors;
    const double pitch = 1.5 * canvas.em;
    const int down = std::max(1, static_cast<int>(room.height() / pitch) - 1);
    const bool opens = frame().ratings->position == frame().line().start;
    canvas.text({room.topLeft(), QSizeF(room.width(), pitch)},
                !ranking() ? tr("Words tried")
                : opens    ? tr("Openings, by their bits")
                           : tr("Next guesses, by their bits"),
                {TextSize::note, colors.muted});
    const double width = (room.width() + canvas.em) / columns - canvas.em;
    const double rankWidth = ranking() ? 3 * canvas.em : 0;
    const auto [shown, turn] = subject();
    const bool litHere = !turn || turn->before == frame().ratings->position;
    for (int index = 0;
         const RatedGuess& rated : listed(static_cast<std::size_t>(down) * columns)) {
        const auto [column, line] = std::div(index++, down);
        const QRectF row(room.left() + column * (width + canvas.em),
                         room.top() + (line + 1) * pitch, width, pitch);
        rows_.emplace_back(row, rated.guess);
        const bool lit = litHere && shown == rated.guess;
        if (lit)
            canvas.box(row + QMarginsF(1, 0, 1, 0) * Spacing::tight * canvas.em, colors.paleOrange,
                       Spacing::corner * canvas.em);
        if (ranking()) {
            const auto better =
                std::ranges::partition_point(*ranking(), [&](const RatedGuess& other) {
                    return other.bits > rated.bits + 1e-9;
                });
            canvas.text({row.topLeft(), QSizeF(rankWidth - Spacing::beside * canvas.em, pitch)},
                        QString::number(better - ranking()->begin() + 1),
                        {TextSize::note, colors.muted}, Qt::AlignRight);
        }
        canvas.text(
            row.adjusted(rankWidth, 0, -2.6 * canvas.em, 0), guessText(*frame().scene, rated.guess),
            {TextSize::body, colors.ink,
             lit || std::ranges::count(tried_, rated.guess) > 0 ? QFont::Bold : QFont::Normal});
        if (frame().shows(Figure::Bits))
            canvas.text(row, bitsText(rated.bits), {TextSize::body, colors.blue, QFont::DemiBold},
                        Qt::AlignRight);
    }
}

void PatternsPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    rows_.clear();
    if (!hasWords())
        return;
    const auto [word, turn] = subject();
    if (!word || !frame().shows(Figure::Left)) {
        canvas.paragraph(body,
                         frame().shows(Figure::Left) && !frame().isForHandout
                             ? tr("Try a word, to see how it would split the words that are left.")
                             : tr("This chart is not shown yet."),
                         {TextSize::body, canvas.colors.muted});
        return;
    }
    QRectF room = body;
    if (ranking() || !tried_.empty()) {
        const double listWidth = std::max(11.5, 6.5 + frame().setup().words.length()) * canvas.em;
        if (body.width() > listWidth + 24 * canvas.em) {
            paintList(canvas, {body.topLeft(), QSizeF(listWidth, body.height())}, 1);
            room.setLeft(body.left() + listWidth + 1.5 * canvas.em);
        } else if (body.height() > 14 * canvas.em) {
            room.setHeight(0.62 * body.height());
            paintList(canvas, body.adjusted(0, room.height(), 0, 0),
                      body.width() > 2 * listWidth ? 2 : 1);
        }
    }
    const PositionPtr& position = frame().ratings->position;
    Spread spread{*word, turn ? turn->split : position->split(*word)};
    if (turn && turn != frame().line().openGuess())
        spread.answer = turn->move.answer;
    if (ranking() && ranking()->front().guess != word && (!turn || turn->before == position))
        spread.best = Option{ranking()->front().guess, position->split(ranking()->front().guess)};
    paintSpread(canvas, room, frame(), spread);
}

void PatternsPanel::mouseMoveEvent(QMouseEvent* event) {
    const auto row = std::ranges::find_if(
        rows_, [&](const auto& each) { return each.first.contains(event->position()); });
    room_.store.setHover(row == rows_.end() ? Hover{} : Hover{row->second});
    setCursor(row == rows_.end() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void PatternsPanel::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const auto word = room_.store.hover().value;
    if (word && hasWords() && frame().engine->game->isGuess(*word))
        tryWord(*word);
}

} // namespace guesswork

#include "panels/histogram_table.h"

#include "base/format.h"
#include "game/scores.h"
#include "panels/histogram_plot.h"
#include "shared/referee.h"

#include <algorithm>
#include <span>

namespace guesswork {
namespace {

constexpr double narrowTable = 32; ///< in em

QStringList partsOf(const Pairing& pair) {
    const auto beats = [](std::size_t winner, std::size_t loser, Count games) {
        return HistogramTable::tr("%1 beats %2: %3")
            .arg(rivalLetter(winner), rivalLetter(loser), shortCountText(games));
    };
    return {
        beats(pair.first, pair.second, pair.firstWins),
        beats(pair.second, pair.first, pair.secondWins),
        HistogramTable::tr("%1 tie(s)", "", pluralOf(pair.ties)).arg(shortCountText(pair.ties))};
}

} // namespace

QString HistogramTable::oddsIgnoredText() {
    return tr("Each secret in turn ignores the odds: all count alike.");
}

QString HistogramTable::footnote() const {
    if (racesAdversary(*frame_.scene))
        return tr("The adversary answers in these games too, so only chance can vary a score.");
    if (!exactApplies(*frame_.scene))
        return oddsIgnoredText();
    return exactFigures(frame_) && frame_.shows(Figure::Bits) && hasOdds(frame_.setup())
               ? oddsBitsText(frame_)
               : QString();
}

QString HistogramTable::pairsText() const {
    QStringList lines;
    for (const Pairing& pair : pairs_)
        lines << partsOf(pair).join(QStringLiteral(" · "));
    return lines.join(u'\n');
}

std::size_t HistogramTable::pairsInRow(double widthInEm) const {
    // By the games to come, so that the rows stay put as the counts grow.
    const Count games = std::max(frame_.scene->view.repeats.games, played_.games);
    const double width =
        14 + 3 * Spacing::digit * static_cast<double>(shortCountText(games / 2).size());
    return std::clamp<std::size_t>(static_cast<std::size_t>(widthInEm / width), 1,
                                   std::max<std::size_t>(1, pairs_.size()));
}

std::size_t HistogramTable::pairRows(double widthInEm) const {
    return (pairs_.size() + pairsInRow(widthInEm) - 1) / pairsInRow(widthInEm);
}

double HistogramTable::rows(double widthInEm) const {
    return static_cast<double>(rivals_ + pairRows(widthInEm)) + (footnote().isEmpty() ? 1.4 : 2.2);
}

std::vector<RaceColumn> HistogramTable::columns(double widthInEm) const {
    const Scene& scene = *frame_.scene;
    const Figures* exact = exactFigures(frame_);
    std::vector<RaceColumn> columns;
    const auto add = [&](const QString& head, double width, bool known, auto cellOf) {
        RaceColumn& column = columns.emplace_back(RaceColumn{head, width, {}});
        for (std::size_t rival = 0; known && rival < rivals_; ++rival)
            column.cells << cellOf(rival);
    };
    bool allExact = true;
    for (std::size_t rival = 0; rival < rivals_; ++rival)
        allExact = allExact && isExactRun(frame_, played_, rival);
    const bool seen = played_.games > 0;
    const std::vector<RaceColumn> own = frame_.ui().reports.raceColumns(scene, played_.results);
    const bool showsExact = own.empty() && frame_.shows(Figure::Exact) && !racesAdversary(scene);

    add({}, 38, true, [&](std::size_t rival) {
        return rivalTitle(scene, rival, frame_.engine->contenders[rival].info->name);
    });
    add(allExact                             ? tr("average of all")
        : scene.teaching.visibility.beginner ? tr("average")
                                             : tr("average (95%)"),
        23, seen, [&](std::size_t rival) {
            return runningMeanText(scene, played_.figures[rival].mean,
                                   shownMargin(frame_, played_, rival));
        });
    if (showsExact)
        add(tr("━ exact"), 15, exact, [&](std::size_t rival) {
            const auto mean = exact->analyses[rival].mean;
            return mean ? meanText(scene, *mean) : QString();
        });
    if (widthInEm > narrowTable || (!showsExact && own.empty()))
        add(tr("worst seen"), 16, seen,
            [&](std::size_t rival) { return scoreText(scene, played_.figures[rival].worst); });
    if (showsExact)
        add(tr("worst"), 14, exact, [&](std::size_t rival) {
            const auto worst = exact->analyses[rival].worst;
            return worst ? scoreText(scene, *worst) : QString();
        });
    columns.insert(columns.end(), own.begin(), own.end());
    return columns;
}

void HistogramTable::paintPair(const Canvas& canvas, const QRectF& room,
                               const Pairing& pair) const {
    const QStringList parts = partsOf(pair);
    const Colors& colors = canvas.colors;
    Type type{TextSize::label, {}, QFont::DemiBold};
    const double gap = Spacing::wide * canvas.em;
    type.size *=
        std::min(1.0, (room.width() - 2 * gap) / canvas.width(parts.join(QString()), type));
    double left = room.left();
    const std::array inks{colors.rivals[pair.first], colors.rivals[pair.second], colors.muted};
    for (int part = 0; part < std::ssize(inks); ++part) {
        type.color = inks[part];
        left =
            canvas.label({left, room.center().y()}, parts[part], type, Qt::AlignLeft).right() + gap;
    }
}

void HistogramTable::paint(const Canvas& canvas, const QRectF& body) const {
    const Colors& colors = canvas.colors;
    const double pitch = rowHeight * canvas.em;
    const Type head{0.82, colors.muted};
    const double figureSize = body.width() <= narrowTable * canvas.em ? head.size : 0.95;
    std::vector<RaceColumn> all = columns(body.width() / canvas.em);
    // In little room the figures get just what they need, and the names the rest.
    if (body.width() <= narrowTable * canvas.em) {
        all.front().width = body.width();
        for (RaceColumn& column : std::span(all).subspan(1)) {
            column.width = canvas.width(column.head, head);
            for (const QString& cell : column.cells)
                column.width = std::max(column.width, canvas.width(cell, head));
            column.width += Spacing::gap * canvas.em;
            all.front().width -= column.width;
        }
        all.front().width = std::max(all.front().width, 3 * canvas.em);
    }
    double total = 0;
    for (const RaceColumn& column : all)
        total += column.width;
    double left = body.left();
    for (const RaceColumn& column : all) {
        const double width = body.width() * column.width / total;
        QRectF room(left, body.top(), width - Spacing::tight * canvas.em, pitch);
        canvas.text(room, column.head, head, Qt::AlignRight);
        for (std::size_t rival = 0; rival < rivals_; ++rival) {
            room.translate(0, pitch);
            const QString cell = column.cells.value(static_cast<qsizetype>(rival));
            if (&column != &all.front()) {
                canvas.text(room, cell.isEmpty() ? QStringLiteral("–") : cell,
                            {figureSize, colors.ink}, Qt::AlignRight);
                continue;
            }
            room.setLeft(paintSwatch(canvas, {left, room.center().y()}, rivalFill(colors, rival),
                                     motifOf(rival)));
            canvas.text(room, cell, {0.95, colors.rivals[rival], QFont::DemiBold});
        }
        left += width;
    }

    const double top = body.top() + (static_cast<double>(rivals_) + 1.15) * pitch;
    if (!pairs_.empty())
        canvas.line({body.left(), top - 1}, {body.right(), top - 1}, colors.paleGrey);
    const std::size_t inRow = pairsInRow(body.width() / canvas.em);
    const double step = (body.width() + 1.5 * canvas.em) / static_cast<double>(inRow);
    for (std::size_t index = 0; index < pairs_.size(); ++index) {
        const std::size_t row = index / inRow;
        paintPair(canvas,
                  {body.left() + static_cast<double>(index % inRow) * step,
                   top + static_cast<double>(row) * pitch, step - 1.5 * canvas.em, pitch},
                  pairs_[index]);
    }
    canvas.figures({body.left(),
                    top + static_cast<double>(pairRows(body.width() / canvas.em)) * pitch,
                    body.width(), pitch},
                   footnote(), head);
}

} // namespace guesswork

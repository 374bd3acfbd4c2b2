#include "panels/review_panel.h"

#include "base/format.h"
#include "game/scores.h"
#include "panels/review_words.h"
#include "shared/referee.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

bool hasNoise(const Frame& frame) {
    return liesAgreed(frame.setup()) > 0;
}

QString signedBits(double bits) {
    if (std::abs(bits) < 0.005)
        return decimalText(0);
    return (bits > 0 ? u'+' : u'−') + bitsText(bits);
}

} // namespace

ReviewPanel::ReviewPanel(Classroom& room, const Look& look) : Panel(PanelId::Review, room, look) {
    setObjectName("review");
}

void ReviewPanel::refresh() {
    scrolledBack_ = 0;
    setHeading(tr("Skill or luck?"),
               frame().shows(Figure::Bits) ? tr("figures in bits") : QString(), verdict());
}

std::vector<ReviewPanel::Column> ReviewPanel::columns() const {
    std::vector<Column> all{{Part::Turn, {}, 1.5},
                            {Part::Guess, tr("guess"), 5},
                            {Part::SkillWord, tr("the guess was"), 7},
                            {Part::LuckWord, tr("the answer was"), 7.5}};
    if (!frame().shows(Figure::Bits))
        return all;
    // How the two figures come about is told where there is room.
    const bool wide = body().width() > 45 * em();
    if (wide)
        all.insert(all.end(), {{Part::Expected, tr("expected"), 5}, {Part::Most, tr("most"), 4}});
    all.push_back({Part::Skill, tr("skill"), 4});
    if (wide && hasNoise(frame()))
        all.push_back({Part::Noise, tr("noise"), 4});
    if (wide)
        all.push_back({Part::Surprise, tr("surprise"), 5});
    all.push_back({Part::Luck, tr("luck"), 4});
    return all;
}

QString ReviewPanel::cellOf(std::size_t turn, Part part) const {
    const PlayedTurn& played = *frame().line().turns[turn];
    QString none = QStringLiteral("–");
    const auto luck = played.luck();
    switch (part) {
    case Part::Turn:
        return QString::number(turn + 1);
    case Part::Guess:
        return guessLabel(*frame().scene, played.move.guess);
    case Part::SkillWord:
        return played.move.byHand ? skillWord(played) : tr("the AI’s");
    case Part::LuckWord:
        return luck ? luckWord(*luck) : none;
    case Part::Expected:
        return bitsText(played.split.information);
    case Part::Most:
        return played.move.byHand ? bitsText(played.best.information) : none;
    case Part::Skill:
        return played.move.byHand ? signedBits(played.skill()) : none;
    case Part::Noise:
        return bitsText(noiseOf(played.split));
    case Part::Surprise:
        return luck ? bitsText(played.split.bits + *luck) : none;
    case Part::Luck:
        return luck ? signedBits(*luck) : none;
    }
    return {};
}

QStringList ReviewPanel::rowOf(std::size_t turn) const {
    QStringList cells;
    for (const Column& column : columns())
        cells << cellOf(turn, column.part);
    return cells;
}

QStringList ReviewPanel::totals() const {
    double skill = 0;
    double luck = 0;
    const Line& line = frame().line();
    for (std::size_t turn = 0; turn < line.answersShown(); ++turn) {
        skill += line.turns[turn]->skill();
        luck += line.turns[turn]->luck().value_or(0);
    }
    QStringList cells;
    for (const Column& column : columns())
        cells << (column.part == Part::Guess   ? tr("in all")
                  : column.part == Part::Skill ? signedBits(skill)
                  : column.part == Part::Luck  ? signedBits(luck)
                                               : QString());
    return cells;
}

QString ReviewPanel::footnote() const {
    if (QString ai = reviewBesideAi(frame()); !ai.isEmpty() || !frame().shows(Figure::Bits))
        return ai;
    return joined(tr("Skill is a guess’s expected information, less the most on the chart."),
                  hasNoise(frame())
                      ? tr("Luck is its answer’s surprise, less the noise and what was expected.")
                      : tr("Luck is its answer’s surprise, less what was expected."));
}

QString ReviewPanel::verdict() const {
    return joined(reviewSummary(frame().line()), footnote());
}

void ReviewPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const Colors& colors = canvas.colors;
    const auto paintWords = [&](const QString& words, const Type& type, Qt::Alignment edge) {
        const double height =
            words.isEmpty()
                ? 0
                : std::min(body.height() / 4, canvas.paragraphHeight(body.width(), words, type));
        canvas.paragraph({body.left(), edge == Qt::AlignTop ? body.top() : body.bottom() - height,
                          body.width(), height},
                         words, type, Qt::AlignLeft | edge);
        return height;
    };
    double y = body.top() + paintWords(reviewSummary(frame().line()),
                                       {TextSize::title, colors.ink, QFont::Medium}, Qt::AlignTop);
    const double bottom =
        body.bottom() - paintWords(footnote(), {TextSize::summary, colors.ink}, Qt::AlignBottom);

    const double pitch = Spacing::row * canvas.em;
    const std::vector<Column> all = columns();
    QStringList heads;
    double total = 0;
    for (const Column& column : all) {
        heads << column.head;
        total += column.width;
    }
    const auto paintRow = [&](const QStringList& cells, const Type& type) {
        double left = body.left();
        for (qsizetype cell = 0; cell < cells.size(); ++cell) {
            const Column& column = all[cell];
            Type toned = type;
            if (column.part > Part::LuckWord)
                toned.color = cells[cell].startsWith(u'+')   ? colors.rivals[2]
                              : cells[cell].startsWith(u'−') ? colors.red
                                                             : colors.muted;
            const double width = body.width() * column.width / total;
            canvas.text({left, y, width - Spacing::hair * canvas.em, pitch}, cells[cell], toned,
                        column.part > Part::LuckWord ? Qt::AlignRight : Qt::AlignLeft);
            left += width;
        }
        y += pitch;
        canvas.line({body.left(), y}, {body.right(), y}, colors.paleGrey);
    };
    paintRow(heads, {TextSize::note, colors.muted});

    const bool summed = frame().shows(Figure::Bits);
    const auto rows = static_cast<int>(frame().line().answersShown());
    const int shown =
        std::min(rows, std::max(1, static_cast<int>((bottom - y) / pitch) - (summed ? 1 : 0)));
    rowsHidden_ = rows - shown;
    const int first = rowsHidden_ - std::min(scrolledBack_, rowsHidden_);
    canvas.scrollMark({body.left(), y, body.width(), shown * pitch}, first, shown, rows);
    for (int row = first; row < first + shown; ++row)
        paintRow(rowOf(row), {TextSize::body, colors.ink});
    if (summed && y + pitch <= bottom)
        paintRow(totals(), {TextSize::body, colors.ink, QFont::Bold});
}

void ReviewPanel::wheelEvent(QWheelEvent* event) {
    scrolledBack_ = std::clamp(scrolledBack_ + event->angleDelta().y() / 120, 0, rowsHidden_);
    update();
}

} // namespace guesswork

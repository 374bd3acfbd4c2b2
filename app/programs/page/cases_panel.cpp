#include "programs/page/cases_panel.h"

#include "programs/runs/program_run_json.h"
#include "programs/runs/run_text.h"

#include <QKeyEvent>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace guesswork {

CasesPanel::CasesPanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::Cases, "cases", room, marking, look) {
    setFocusPolicy(Qt::TabFocus);
}

void CasesPanel::refresh() {
    program_ = shownRun().program;
    cases_ = {};
    if (!program_ || !program_->judgement || program_->judgement->cases.empty())
        return;
    cases_ = program_->evenCases();
    const CaseResult* failure = program_->judgement->failure();
    QString summary = tr("no failure");
    if (program_->game) {
        field_ = body().adjusted(3 * em(), 0, 0, -Spacing::tight * em());
        const double across =
            std::sqrt(static_cast<double>(cases_.size()) * field_.width() / field_.height());
        const int columns = 10 * std::max(1, qRound(across / 10));
        grid_ = {columns, (static_cast<int>(cases_.size()) + columns - 1) / columns};
        if (failure)
            summary = tr("first failure: %1").arg(targetText(shownRun(), failure->tried.target));
    } else {
        // In the small panel, the cells of longer lists could not be told apart.
        const int longest = scene().view.enlarged
                                ? longestList
                                : std::max({longestListKept, shownRun().tried.length,
                                            failure ? failure->tried.length : 0});
        cases_ = {cases_.begin(),
                  std::ranges::lower_bound(cases_, Case{longest + 1, 0}, {}, &CaseResult::tried)};
        const int rows = std::min(
            longest, std::max(longestListKept, cases_.empty() ? 0 : cases_.back().tried.length));
        grid_ = {2 * rows + 1, rows + 1};
        field_ = body().adjusted(2.7 * em(), 0, 0, -1.2 * em());
        if (failure && !failure->tried.items.empty())
            summary = tr("fails on a list with uneven gaps");
        else if (failure)
            summary = tr("first failure: length %1, target %2")
                          .arg(failure->tried.length)
                          .arg(failure->tried.target);
    }
    setHeading(tr("Every case"), summary);
}

QPoint CasesPanel::spotOf(const CaseResult& result) const {
    if (!program_->game)
        return {static_cast<int>(result.tried.target / 5 - 1), result.tried.length};
    const auto index = static_cast<int>(&result - cases_.data());
    return {index % grid_.width(), index / grid_.width()};
}

QRectF CasesPanel::cellAt(QPoint spot) const {
    const QSizeF size(field_.width() / grid_.width(),
                      std::min(field_.height() / grid_.height(), 2.6 * em()));
    return {field_.topLeft() + QPointF(spot.x() * size.width(), spot.y() * size.height()), size};
}

QRectF CasesPanel::placeOf(const Case& tried) const {
    const auto found = std::ranges::find(cases_, tried, &CaseResult::tried);
    return found == cases_.end() ? QRectF() : cellAt(spotOf(*found));
}

void CasesPanel::paintAxes(const Canvas& canvas, const QRectF& body) const {
    const Type type{TextSize::tick, canvas.colors.muted};
    const double pitch = cellAt({}).height();
    const int every =
        program_->game ? qCeil(1.1 * canvas.em / pitch) : 5 * qCeil(canvas.em / (5 * pitch));
    for (int row = 0; row < grid_.height(); row += every) {
        const QRectF cell = cellAt({0, row});
        const std::size_t index = static_cast<std::size_t>(row) * grid_.width();
        canvas.text({body.left(), cell.top(),
                     cell.left() - body.left() - Spacing::tight * canvas.em, cell.height()},
                    program_->game ? targetText(shownRun(), cases_[index].tried.target)
                                   : QString::number(row),
                    type, Qt::AlignRight);
    }
    if (program_->game)
        return;
    const double foot = cellAt({0, grid_.height()}).top();
    canvas.label({field_.center().x(), foot + 0.7 * canvas.em}, tr("target →"), type);
    if (!frame().isForHandout)
        canvas.text({field_.center().x(), field_.top(), field_.width() / 2, 1.2 * canvas.em},
                    tr("Click a case to watch it."), type, Qt::AlignRight);
    canvas.painter.save();
    canvas.painter.translate(body.left() + Spacing::beside * canvas.em, (field_.top() + foot) / 2);
    canvas.painter.rotate(-90);
    canvas.label({}, tr("length"), type);
    canvas.painter.restore();
}

void CasesPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (cases_.empty())
        return;
    const Colors& colors = canvas.colors;
    paintAxes(canvas, body);
    const double side = std::min(cellAt({}).width(), cellAt({}).height());
    const bool signs = side > 0.55 * canvas.em;
    const QMarginsF gap = QMarginsF(1, 1, 1, 1) * std::min(side / 14, 0.1 * canvas.em);
    for (const CaseResult& result : cases_) {
        const QRectF cell = cellAt(spotOf(result)) - gap;
        const Verdict verdict = verdictOf(result.finding);
        const bool right = verdict == Verdict::Correct;
        const bool lit = result.tried == shownRun().tried;
        // Where no sign fits, a failure is told by being dark.
        if (!signs) {
            canvas.painter.fillRect(cell, right ? colors.paleBlue : colors.red);
            continue;
        }
        canvas.box(cell, lit ? colors.orange : verdictFill(colors, verdict), side / 6);
        if (!right)
            canvas.label(cell.center(), verdictSign(verdict),
                         {std::min(1.2, 1.05 * side / canvas.em),
                          lit ? colors.onStrong : verdictInk(colors, verdict), QFont::DemiBold});
    }
    if (const QRectF lit = placeOf(shownRun().tried); !signs && !lit.isNull())
        canvas.box(lit.adjusted(-2, -2, 2, 2), colors.orange, 2, colors.ink);
}

void CasesPanel::mousePressEvent(QMouseEvent* event) {
    for (const CaseResult& result : cases_) {
        if (cellAt(spotOf(result)).contains(event->position()))
            return goToCase(result.tried);
    }
}

void CasesPanel::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPoint> moves{{Qt::Key_Left, {-1, 0}},
                                      {Qt::Key_Right, {1, 0}},
                                      {Qt::Key_Up, {0, -1}},
                                      {Qt::Key_Down, {0, 1}}};
    const auto move = moves.find(event->key());
    const auto now = std::ranges::find(cases_, shownRun().tried, &CaseResult::tried);
    if (move == moves.end() || now == cases_.end())
        return ProgramPanel::keyPressEvent(event);
    for (const CaseResult& result : cases_) {
        if (spotOf(result) == spotOf(*now) + move->second)
            return goToCase(result.tried);
    }
}

} // namespace guesswork

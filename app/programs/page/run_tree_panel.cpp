#include "programs/page/run_tree_panel.h"

#include "base/format.h"
#include "base/work_queue.h"
#include "game/scores.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"
#include "widgets/controls.h"

#include <QMouseEvent>

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

/// The work of playing the game's own strategy on the program's cases.
auto bestPlay(const Scene& game, const JudgedProgramPtr& program, int length) {
    return [game, program, length](const Task& task) {
        const GamePtr rules = makeGame(game.play.setup, task);
        return casesPlayedBy(*makeStrategy(rules, game.play.strategy, task), *rules,
                             program->casesOf(length), task);
    };
}

} // namespace

RunTreePanel::RunTreePanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::RunTree, "runTree", room, marking, look),
      beside_(new Button(
          "beside", {},
          [&room] {
              room.store.edit([](Scene& scene) {
                  ProgramRun& run = editRun(scene);
                  run.besideBest = !run.besideBest;
              });
          },
          Scale::Small)) {
    beside_->setCheckable(true);
    addTool(beside_);
}

void RunTreePanel::refresh() {
    if (program_ != shownRun().program || tried_.length != shownRun().tried.length) {
        job_.cancel();
        bestCases_.reset();
    }
    if (program_ != shownRun().program || tried_ != shownRun().tried)
        laidOut_.reset();
    program_ = shownRun().program;
    tried_ = shownRun().tried;
    if (!program_)
        return;
    const std::span<const CaseResult> cases = program_->casesOf(tried_.length);
    const std::optional<Scene> game = gameOf(shownRun());
    if (game) {
        bestTitle_ = strategyTitle(*game, game->play.strategy);
        beside_->setText(tr("Beside: %1").arg(bestTitle_));
        if (shownRun().besideBest && !bestCases_ && !job_.isRunning() && isVisible())
            job_.start(bestPlay(*game, program_, tried_.length),
                       [this](std::vector<CaseResult> best) { showBest(std::move(best)); });
    }
    showControl(beside_, game.has_value());
    beside_->setChecked(shownRun().besideBest);

    QStringList unseen;
    for (const Value item : itemsNeverSeen(cases))
        unseen << numberText(item);
    remark_ = tr("Right on %1 of %2.")
                  .arg(countText(std::ranges::count(cases, Finding::Right, &CaseResult::finding)),
                       countText(std::ssize(cases)));
    if (!unseen.isEmpty() && unseen.size() < tried_.length)
        remark_ = joined(remark_, tr("It never looks at %1.").arg(listText(unseen)));
    if (!frame().shows(Figure::Exact))
        remark_.clear();
    setHeading(tr("The tree that this program makes"), {}, remark_);
}

void RunTreePanel::prepareStill(WorkQueue& work) {
    if (const auto game = gameOf(shownRun()); game && shownRun().besideBest && !bestCases_)
        work.add(bestPlay(*game, program_, tried_.length),
                 [this](std::vector<CaseResult> cases) { showBest(std::move(cases)); });
}

void RunTreePanel::showBest(std::vector<CaseResult> cases) {
    bestCases_ = std::move(cases);
    laidOut_.reset();
    update();
}

void RunTreePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (!program_)
        return;
    const bool beside = shownRun().besideBest && bestCases_;
    const Type caption{TextSize::summary, canvas.colors.muted};
    // Two trees stand one above the other where half the width would fold them up.
    const bool stacked = beside && body.width() < 1.5 * body.height();
    QRectF room = body.adjusted(0, Spacing::hair * canvas.em, 0, 0);
    if (stacked)
        room.setHeight(room.height() / 2 - Spacing::hair * canvas.em);
    else if (beside)
        room.setWidth(room.width() / 2 - canvas.em);
    QRectF other = room;
    other.moveBottomRight(body.bottomRight());
    const double foot =
        std::max(Spacing::row * canvas.em, canvas.paragraphHeight(room.width(), remark_, caption));
    room.adjust(0, 0, 0, -foot);
    other.adjust(0, 0, 0, -foot);
    if (const std::tuple key(room, canvas.em, beside); std::exchange(laidOut_, key) != key) {
        own_ = {canvas, room, program_->casesOf(tried_.length), tried_.target};
        best_ =
            beside ? RunTreeDrawing(canvas, other, *bestCases_, tried_.target) : RunTreeDrawing();
    }
    const Replay replay(shownRun());
    const auto made = std::span(replay.looks()).first(replay.at(beatOnShow(scene())).looks);
    const std::size_t looks = std::set(made.begin(), made.end()).size();
    const bool ended = beatOnShow(scene()) >= replay.lastBeat();
    own_.paint(canvas, looks, ended);
    canvas.paragraph({room.left(), room.bottom(), room.width(), foot}, remark_, caption,
                     Qt::AlignVCenter | (beside ? Qt::AlignHCenter : Qt::AlignLeft));
    if (!beside)
        return;
    if (stacked)
        canvas.line({body.left(), body.center().y()}, {body.right(), body.center().y()},
                    canvas.colors.border);
    else
        canvas.line({body.center().x(), body.top()}, {body.center().x(), body.bottom()},
                    canvas.colors.border);
    best_.paint(canvas, looks, ended);
    canvas.text({other.left(), other.bottom(), other.width(), foot}, bestTitle_, caption,
                Qt::AlignHCenter);
}

void RunTreePanel::mousePressEvent(QMouseEvent* event) {
    for (const RunTreeDrawing* drawing : {&own_, &best_}) {
        if (const auto target = drawing->targetAt(event->position()))
            return goToCase({tried_.length, *target});
    }
}

} // namespace guesswork

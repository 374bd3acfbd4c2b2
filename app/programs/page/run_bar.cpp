#include "programs/page/run_bar.h"

#include "programs/confinement/confinement.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"
#include "stage/timeline.h"
#include "stage/transport_bar.h"
#include "widgets/sentence_view.h"
#include "widgets/spoken.h"

#include <QLabel>
#include <QProgressBar>

namespace guesswork {

RunBar::RunBar(Classroom& room, Marking& marking, const Look& look)
    : Bar(room, look), marking_(marking), sentence_(new SentenceView("sentence", look, 1.5)),
      warning_(new QLabel), stepping_(new QWidget),
      back_(new Button("back", tr("Back"), [&room] { room.conductor.back(); })),
      step_(new Button("step", tr("Step"), [&room] { room.conductor.step(); })),
      play_(new Button("play", {},
                       [&room] { room.conductor.setPlaying(!room.conductor.isPlaying()); })),
      byLine_(new Button("byLine", tr("Line by line"),
                         [&room] {
                             room.store.edit(
                                 [](Scene& scene) { changeStride(scene, !runOf(scene).byLine); });
                         })),
      next_(new Button("nextFailure", tr("Next failure"),
                       [&room] {
                           room.store.edit([](Scene& scene) {
                               const auto failure = nextFailure(runOf(scene));
                               if (failure && failure != runOf(scene).tried)
                                   showCase(scene, *failure);
                           });
                       })),
      run_(new Button("run", {},
                      [&marking] { marking.selected() ? marking.runAll() : marking.runShown(); })),
      progress_(new QProgressBar),
      cancel_(new Button("cancel", tr("Cancel"), [&marking] { marking.cancel(); })),
      leave_(new Button("leave", tr("End (Esc)"), [this] { emit leaveWanted(); })) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(tr("Program controls"));
    step_->setStrong(true);
    byLine_->setCheckable(true);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Working…"));
    warning_->setObjectName("warning");
    warning_->setTextFormat(Qt::PlainText);
    warning_->setWordWrap(true);
    warning_->setProperty("wrong", true);

    auto* layout = new QVBoxLayout(this);
    space(layout, 0.15, {0.9, 0.4});
    layout->addWidget(warning_);
    layout->addWidget(sentence_);
    QHBoxLayout* steps = row(stepping_);
    for (QWidget* control : std::initializer_list<QWidget*>{back_, step_, play_, byLine_,
                                                            new Timeline(room, look), next_})
        steps->addWidget(control);
    QHBoxLayout* bottom = row(controls_);
    bottom->addWidget(stepping_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{run_, progress_, cancel_})
        bottom->addWidget(control);
    bottom->addStretch();
    bottom->addWidget(leave_);
    layout->addWidget(controls_);
    connect(&room.conductor, &Conductor::playingChanged, this, &RunBar::refresh);
    connect(&marking, &Marking::changed, this, &RunBar::refresh);
    connect(&marking, &Marking::progressed, this,
            [this] { progress_->setValue(qRound(100 * marking_.progress())); });
}

QString RunBar::sentence() const {
    const Scene& scene = *room_.store.frame().scene;
    if (!whyNothingRuns().isEmpty() && !(runOf(scene).program && runOf(scene).program->judgement))
        return tr("The museum of bugs, under Lessons, has runs that were recorded.");
    if (!runOf(scene).program)
        return tr("Drop the class's download, a folder or a program here, or use Marking.");
    if (marking_.missingOnShow())
        return tr("This student handed in no program.");
    if (const std::optional<Judgement>& judgement = runOf(scene).program->judgement) {
        const bool settles = marking_.selected() && !awaitsReveal(scene) &&
                             judgement->verdict() == Verdict::Unclear &&
                             judgement->finding != Finding::MissingTool;
        const QString wayOut = tr("Say more under Task, or give your own verdict in the marks.");
        return shows(scene, Figure::Sentence)
                   ? joined(narrateRun(scene), settles ? wayOut : QString())
                   : QString();
    }
    if (marking_.isRunning())
        return tr("Running…");
    return tr("Nothing runs until you press Run.");
}

void RunBar::refresh() {
    const Frame& frame = room_.store.frame();
    if (frame.scene->view.page != Page::Attachment)
        return;
    const ProgramRun& programRun = runOf(*frame.scene);
    sentence_->setFixedHeight(look_.px(3.5));
    sentence_->present(sentence());
    const bool ofClass = marking_.selected().has_value();

    showControl(stepping_, programRun.result() && !programRun.program->hasOnlyDialogue());
    enableControl(back_, frame.beat() > 0);
    enableControl(step_, frame.canStep());
    play_->setText(room_.conductor.isPlaying() ? TransportBar::tr("Pause")
                                               : TransportBar::tr("Play"));
    for (Button* button : {back_, step_, play_})
        button->setFixedWidth(look_.px(4.8));
    byLine_->setChecked(programRun.byLine);
    enableControl(byLine_, programRun.trace ? !programRun.trace->steps.empty() : ofClass);
    showControl(next_, !room_.store.isScripted() && !awaitsReveal(*frame.scene) &&
                           nextFailure(programRun) &&
                           programRun.program->judgement->cases.size() > 1);

    // A lesson's program has the lines of one case, and must be run to show those of another.
    const bool wanted = ofClass ? !marking_.list().isMarked()
                                : programRun.program && !programRun.trace && !marking_.isBusy() &&
                                      (programRun.result() || !programRun.program->judgement);
    const auto count = static_cast<int>(marking_.list().handIns().programs.size());
    run_->setText(ofClass ? tr("Run %n program(s)", nullptr, count)
                          : (programRun.result() ? tr("Run it to see its lines") : tr("Run")));
    run_->setStrong(!programRun.result());
    const QString obstacle = wanted ? whyNothingRuns() : QString();
    showControl(run_, wanted && obstacle.isEmpty() && !marking_.isRunning());
    // A recorded case plays where nothing runs, so that needs no warning.
    const bool warns = (ofClass || marking_.isEdited()) && marking_.runner().options().unconfined;
    warning_->setText(warns ? tr("Programs run unconfined until Guesswork is closed.")
                            : (programRun.result() ? QString() : obstacle));
    warning_->setVisible(!warning_->text().isEmpty() && !controls_->isHidden());
    progress_->setFixedWidth(look_.px(12));
    if (!marking_.isRunning())
        progress_->setValue(0);
    showControl(progress_, marking_.isRunning());
    showControl(cancel_, marking_.isRunning());
}

} // namespace guesswork

#include "programs/page/program_bar.h"

#include "base/format.h"
#include "base/typed.h"
#include "game/notation.h"
#include "programs/page/gradebook_dialog.h"
#include "programs/page/task_dialog.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"

#include <algorithm>

namespace guesswork {

ProgramBar::ProgramBar(Classroom& room, Marking& marking, const Look& look)
    : Bar(room, look), marking_(marking),
      task_(
          new Button("task", {}, [this] { (new TaskDialog(marking_, look_, window()))->open(); })),
      length_(new Choice("listLength", tr("Length"),
                         [this](const QVariant& length) { chooseLength(length.toInt()); })),
      target_(new Field("target", tr("Target"), Field::Kind::Setting,
                        [this](const QString& text) { chooseTarget(text); })),
      names_(new Button("showNames", tr("Show names"),
                        [&marking] { marking.setShowsNames(!marking.showsNames()); })),
      marks_(new Button("marks", tr("Marks by name…"), [this] { openMarks(); })) {
    names_->setCheckable(true);
    QHBoxLayout* layout = row(this, 0.45);
    for (QWidget* control : std::initializer_list<QWidget*>{
             captioned(tr("Task"), task_), captioned(tr("Length"), length_),
             captioned(tr("Target"), target_), names_, marks_})
        layout->addWidget(control, 0, Qt::AlignBottom);
    connect(&marking, &Marking::changed, this, &ProgramBar::refresh);
}

void ProgramBar::openMarks() {
    const ClassList& list = marking_.list();
    const std::size_t student = list.entries()[marking_.selected().value_or(0)].student;
    (new GradebookDialog(list, student, look_, window()))->open();
}

void ProgramBar::chooseLength(int length) {
    room_.store.edit([length](Scene& scene) {
        const Value last = std::max<Value>(5, itemAt(length - 1));
        showCase(scene, {length, std::clamp<Value>(runOf(scene).tried.target / 5 * 5, 5, last)}, 0);
    });
}

void ProgramBar::chooseTarget(const QString& text) {
    const ProgramRun run = runOf(room_.store.scene());
    if (!run.program)
        return;
    const Case tried{run.tried.length,
                     run.program->game ? readSecret(*gameOf(run), text) : readWholeNumber(text)};
    if (!run.program->resultOf(tried))
        refuseCall(run.program->game ? tr("The program was not run on that secret.")
                                     : tr("The targets are 5, 10, 15 and so on, up to %1.")
                                           .arg(itemAt(tried.length) - 5));
    if (tried != run.tried)
        room_.store.edit([tried](Scene& scene) { showCase(scene, tried, 0); });
    target_->settle(targetText(run, tried.target));
}

void ProgramBar::refresh() {
    const Scene& scene = room_.store.scene();
    if (scene.view.page != Page::Attachment)
        return;
    const ProgramRun& run = runOf(scene);
    const bool ofClass = marking_.selected().has_value();
    const bool hasCases =
        run.program && run.program->evenCases().size() > 1 && !awaitsReveal(scene);
    task_->setText(taskTitle(marking_.assignment()) + QStringLiteral("…"));
    if (hasCases) {
        Choice::Items lengths;
        for (int length = 0; length <= run.program->evenCases().back().tried.length; ++length)
            lengths.emplace_back(QString::number(length), length);
        length_->present(lengths, run.tried.length);
        target_->present(targetText(run, run.tried.target));
    }
    showControl(task_->parentWidget(), ofClass || !run.program);
    showControl(length_->parentWidget(), hasCases && !run.program->game);
    showControl(target_->parentWidget(), hasCases);
    // The page must not jump as the captioned controls come and go.
    setMinimumHeight(target_->parentWidget()->sizeHint().height());
    names_->setChecked(marking_.showsNames());
    showControl(names_, ofClass);
    showControl(marks_, ofClass && marking_.list().isMarked());
}

} // namespace guesswork

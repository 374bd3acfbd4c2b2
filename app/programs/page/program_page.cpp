#include "programs/page/program_page.h"

#include "programs/page/cases_panel.h"
#include "programs/page/class_panel.h"
#include "programs/page/code_panel.h"
#include "programs/page/dialogue_panel.h"
#include "programs/page/looks_panel.h"
#include "programs/page/program_bar.h"
#include "programs/page/run_bar.h"
#include "programs/page/run_tree_panel.h"
#include "programs/runs/run_edits.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

/// A question about a program cannot do without its code.
bool isHeldBack(const Scene& scene, PanelId panel) {
    const auto& waiting = scene.teaching.waiting;
    return awaitsReveal(scene) && waiting && waiting->panels.contains(panel) &&
           panel != ProgramPanelId::Code;
}

} // namespace

ProgramPage::ProgramPage(Classroom& room, Marking& marking, const Look& look)
    : room_(room), marking_(marking), look_(look) {}

ProgramPage::ProgramPage(Classroom& room, const Look& look)
    : room_(room), noClass_(std::make_unique<Marking>(room)), marking_(*noClass_), look_(look) {}

QWidget* ProgramPage::makeButton() {
    auto* button =
        new Button("programsPage", tr("Programs"), [&marking = marking_] { marking.showPage(); });
    button->setAccessibleName(tr("%1 page").arg(button->text()));
    const auto follow = [this, button] {
        const Scene& scene = room_.store.scene();
        const bool onShow = scene.view.page == Page::Attachment;
        button->setStrong(onShow);
        showControl(button, onShow || runOf(scene).program || !marking_.list().entries().empty());
    };
    QObject::connect(&room_.store, &Store::changed, button, follow);
    QTimer::singleShot(0, button, follow);
    button->hide();
    return button;
}

Bar* ProgramPage::makeSetupBar() {
    return new ProgramBar(room_, marking_, look_);
}

Bar* ProgramPage::makeTransportBar() {
    return new RunBar(room_, marking_, look_);
}

void ProgramPage::connectTo(PanelGrid& grid) {
    QObject::connect(&marking_, &Marking::changed, &grid, &PanelGrid::arrange);
}

std::vector<PanelGrid::Group> ProgramPage::columns(const PanelGrid& grid) const {
    using Share = PanelGrid::Share;
    using Group = PanelGrid::Group;
    const Scene& scene = *room_.store.frame().scene;
    const ProgramRun& run = runOf(scene);
    const auto share = [this](PanelId id, double weight = 1) {
        return Share{panels_.at(id), weight};
    };
    if (!run.program)
        return {};
    const std::optional<Judgement>& judgement = run.program->judgement;
    const bool asks = awaitsReveal(scene);
    const bool missing = marking_.missingOnShow();
    const bool talked = run.program->hasOnlyDialogue();
    const bool ran = judgement && !judgement->cases.empty() && !talked;
    // A scene that names its panels says for itself which of them wait.
    const bool mapped =
        ran && judgement->cases.size() > 1 && (scene.teaching.visibility.panels || !asks);
    const bool branches = mapped && looksAlongALine(run) && run.tried.items.empty() &&
                          !run.program->casesOf(run.tried.length).empty();
    std::vector<Group> columns;
    if (marking_.selected() && marking_.list().entries().size() > 1 && !asks)
        columns.push_back({{share(ProgramPanelId::Class)},
                           std::max(17.0, 1250 * look_.em() / std::max(1, grid.width()))});
    if (missing || talked)
        columns.push_back({{share(ProgramPanelId::Dialogue)}, missing ? 83.0 : 44.0});
    if (ran)
        columns.push_back({{share(ProgramPanelId::Looks, 39)}, 44});
    if (branches)
        columns.back().shares.push_back(share(ProgramPanelId::RunTree, 61));
    if (!missing)
        columns.push_back({{share(ProgramPanelId::Code, 62)}, ran || talked ? 39.0 : 83.0});
    if (mapped)
        columns.back().shares.push_back(share(ProgramPanelId::Cases, 38));
    std::map<PanelId, Panel*> filled;
    for (Group& column : columns) {
        std::erase_if(column.shares,
                      [&](const Share& each) { return isHeldBack(scene, each.panel->id()); });
        for (const Share& each : column.shares) {
            if (each.panel->id() == room_.store.frame().enlarged())
                return {{{each}, 1}};
            filled[each.panel->id()] = each.panel;
        }
    }
    return scene.teaching.visibility.panels ? grid.namedColumns(filled) : columns;
}

std::map<Panel*, QRect> ProgramPage::places(PanelGrid& grid) {
    if (panels_.empty()) {
        for (Panel* panel : std::initializer_list<Panel*>{
                 new ClassPanel(room_, marking_, look_), new LooksPanel(room_, marking_, look_),
                 new RunTreePanel(room_, marking_, look_), new CodePanel(room_, marking_, look_),
                 new CasesPanel(room_, marking_, look_),
                 new DialoguePanel(room_, marking_, look_)}) {
            panel->setParent(&grid);
            panels_[panel->id()] = panel;
        }
    }
    std::map<Panel*, QRect> places = grid.placesOf(columns(grid), true);
    Panel* tree = panels_.at(ProgramPanelId::RunTree);
    Panel* map = panels_.at(ProgramPanelId::Cases);
    const Scene& scene = *room_.store.frame().scene;
    const auto isPlaced = [&](PanelId id) { return places.contains(panels_.at(id)); };
    if (runOf(scene).besideBest && !scene.teaching.visibility.panels &&
        std::ranges::all_of(std::array{ProgramPanelId::Looks, ProgramPanelId::RunTree,
                                       ProgramPanelId::Code, ProgramPanelId::Cases},
                            isPlaced)) {
        // Two trees take the map's room too.
        QRect& code = places[panels_.at(ProgramPanelId::Code)];
        const int space = look_.px(PanelGrid::gap);
        code.setHeight(qRound(0.53 * grid.height()));
        places[panels_.at(ProgramPanelId::Looks)].setHeight(code.height());
        places[tree].setTop(code.bottom() + 1 + space);
        places[tree].setRight(code.right());
        places.erase(map);
    }
    return places;
}

} // namespace guesswork

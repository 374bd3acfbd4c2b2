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

QString ProgramPage::contentsOf(const Panel& panel) const {
    const JudgedProgramPtr& program = runOf(*room_.store.frame().scene).program;
    return panel.id() == PanelId::Rule && program ? program->code : QString();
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
    const bool talked = judgement && !judgement->firstExchange.empty() &&
                        (judgement->cases.empty() || judgement->verdict() == Verdict::Unclear);
    const bool ran = judgement && !judgement->cases.empty() && !talked;
    // A scene that names its panels says for itself which of them wait.
    const bool mapped =
        ran && judgement->cases.size() > 1 && (scene.teaching.visibility.panels || !asks);
    const bool branches = mapped && looksAlongALine(run) && run.tried.items.empty() &&
                          !run.program->casesOf(run.tried.length).empty();
    std::vector<Group> columns;
    if (marking_.selected() && marking_.list().entries().size() > 1 && !asks)
        columns.push_back({{share(PanelId::Review)},
                           std::max(17.0, 1250 * look_.em() / std::max(1, grid.width()))});
    if (missing || talked)
        columns.push_back({{share(PanelId::Entropy)}, missing ? 83.0 : 44.0});
    if (ran)
        columns.push_back({{share(PanelId::Board, 39)}, 44});
    if (branches)
        columns.back().shares.push_back(share(PanelId::Tree, 61));
    if (!missing)
        columns.push_back({{share(PanelId::Rule, 62)}, ran || talked ? 39.0 : 83.0});
    if (mapped)
        columns.back().shares.push_back(share(PanelId::Histogram, 38));
    std::map<PanelId, Panel*> filled;
    for (const Group& column : columns) {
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
    Panel* tree = panels_.at(PanelId::Tree);
    Panel* map = panels_.at(PanelId::Histogram);
    const Scene& scene = *room_.store.frame().scene;
    const auto isPlaced = [&](PanelId id) { return places.contains(panels_.at(id)); };
    if (runOf(scene).besideBest && !scene.teaching.visibility.panels &&
        std::ranges::all_of(
            std::array{PanelId::Board, PanelId::Tree, PanelId::Rule, PanelId::Histogram},
            isPlaced)) {
        // Two trees take the map's room too.
        QRect& code = places[panels_.at(PanelId::Rule)];
        const int space = look_.px(PanelGrid::gap);
        code.setHeight(qRound(0.53 * grid.height()));
        places[panels_.at(PanelId::Board)].setHeight(code.height());
        places[tree].setTop(code.bottom() + 1 + space);
        places[tree].setRight(code.right());
        places.erase(map);
    }
    return places;
}

} // namespace guesswork

// The part of the stage that lays out the Programs page.
#include "window/stage.h"

#include "programs/exhibit.h"
#include "window/programs/cases_panel.h"
#include "window/programs/class_panel.h"
#include "window/programs/code_panel.h"
#include "window/programs/looks_panel.h"
#include "window/programs/run_tree_panel.h"

#include <algorithm>
#include <array>

namespace guesswork {

std::vector<Stage::Group> Stage::programColumns() const {
    const Scene& scene = *store_.frame().scene;
    const Watch& watch = scene.watch;
    const auto share = [this](PanelId id, double weight = 1) {
        return Share{programPanels_.at(id), weight};
    };
    if (!watch.program)
        return {};
    const bool ran = watch.program->judgement && !watch.program->judgement->cases.empty();
    // A scene that names its panels says for itself which of them wait.
    const bool mapped = ran && watch.program->judgement->cases.size() > 1 &&
                        (scene.staging.panels || !isAsking(scene));
    const bool branches = mapped && (!watch.program->game || gameOf(watch)->game->shape.onALine) &&
                          !watch.program->casesOf(watch.tried.length).empty();
    std::vector<Group> columns;
    if (marking_.selected() && marking_.entries().size() > 1)
        columns.push_back(
            {{share(PanelId::Review)}, std::max(17.0, 1250 * look_.em() / std::max(1, width()))});
    if (ran)
        columns.push_back({{share(PanelId::Board, 39)}, 44});
    if (branches)
        columns.back().shares.push_back(share(PanelId::Tree, 61));
    columns.push_back({{share(PanelId::Rule, 62)}, ran ? 39.0 : 83.0});
    if (mapped)
        columns.back().shares.push_back(share(PanelId::Histogram, 38));
    std::map<PanelId, Panel*> filled;
    for (const Group& column : columns) {
        for (const Share& each : column.shares) {
            if (each.panel->id() == store_.frame().enlarged())
                return {{{each}, 1}};
            filled[each.panel->id()] = each.panel;
        }
    }
    return scene.staging.panels ? namedColumns(filled) : columns;
}

std::map<Panel*, QRect> Stage::programPlaces() {
    if (programPanels_.empty()) {
        for (Panel* panel : std::initializer_list<Panel*>{
                 new ClassPanel(room_, marking_, look_), new LooksPanel(room_, marking_, look_),
                 new RunTreePanel(room_, marking_, look_), new CodePanel(room_, marking_, look_),
                 new CasesPanel(room_, marking_, look_)}) {
            panel->setParent(this);
            programPanels_[panel->id()] = panel;
        }
    }
    std::map<Panel*, QRect> places = placesOf(programColumns(), true);
    Panel* tree = programPanels_.at(PanelId::Tree);
    Panel* map = programPanels_.at(PanelId::Histogram);
    const Scene& scene = *store_.frame().scene;
    const auto isPlaced = [&](PanelId id) { return places.contains(programPanels_.at(id)); };
    if (scene.watch.besideBest && !scene.staging.panels &&
        std::ranges::all_of(
            std::array{PanelId::Board, PanelId::Tree, PanelId::Rule, PanelId::Histogram},
            isPlaced)) {
        // Two trees take the map's room too.
        QRect& code = places[programPanels_.at(PanelId::Rule)];
        const int space = look_.px(gap);
        code.setHeight(qRound(0.53 * height()));
        places[programPanels_.at(PanelId::Board)].setHeight(code.height());
        places[tree].setTop(code.bottom() + 1 + space);
        places[tree].setRight(code.right());
        places.erase(map);
    }
    return places;
}

} // namespace guesswork

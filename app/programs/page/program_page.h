#pragma once

#include "programs/page/marking.h"
#include "stage/own_page.h"
#include "stage/panel_grid.h"

namespace guesswork {

/// The Programs page: the class, and one program's code, run, tree and cases.
class ProgramPage : public OwnPage {
    Q_DECLARE_TR_FUNCTIONS(ProgramPage)

public:
    ProgramPage(Classroom& room, Marking& marking, const Look& look);
    /// With no class, for a program that the scene brings.
    ProgramPage(Classroom& room, const Look& look);

    std::map<Panel*, QRect> places(PanelGrid& grid) override;
    QWidget* makeButton() override;
    Bar* makeSetupBar() override;
    Bar* makeTransportBar() override;
    void connectTo(PanelGrid& grid) override;

private:
    std::vector<PanelGrid::Group> columns(const PanelGrid& grid) const;

    Classroom& room_;
    std::unique_ptr<Marking> noClass_;
    Marking& marking_;
    const Look& look_;
    std::map<PanelId, Panel*> panels_; ///< made when the page is first shown
};

} // namespace guesswork

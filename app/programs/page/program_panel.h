#pragma once

#include "panels/panel.h"
#include "programs/page/marking.h"
#include "programs/page/panel_ids.h"

namespace guesswork {

/// A panel of the Programs page.
class ProgramPanel : public Panel {
    Q_OBJECT

public:
    ProgramPanel(PanelId id, const char* name, Classroom& room, Marking& marking, const Look& look);

protected:
    const Scene& scene() const { return *frame().scene; }
    const ProgramRun& shownRun() const { return runOf(scene()); }
    /// Goes to the end of that case's run.
    void goToCase(const Case& tried);
    bool event(QEvent* event) override;

    Marking& marking_;
};

/// "✓", "∞": says what the colour says.
QString verdictSign(Verdict verdict);
QColor verdictInk(const Colors& colors, Verdict verdict);
QColor verdictFill(const Colors& colors, Verdict verdict);

/// The first of `shown` rows out of `all`, moved as little as will bring `wanted` into view.
int firstRowFor(int first, int shown, int all, std::optional<int> wanted);

} // namespace guesswork

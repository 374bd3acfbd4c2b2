#include "programs/page/program_panel.h"

#include "programs/runs/run_edits.h"
#include "widgets/controls.h"

#include <algorithm>

namespace guesswork {

ProgramPanel::ProgramPanel(PanelId id, const char* name, Classroom& room, Marking& marking,
                           const Look& look)
    : Panel(id, room, look), marking_(marking) {
    setObjectName(name);
    connect(&marking, &Marking::changed, this, &ProgramPanel::follow);
}

void ProgramPanel::goToCase(const Case& tried) {
    room_.conductor.setPlaying(false);
    room_.store.edit([tried](Scene& scene) {
        if (tried != runOf(scene).tried)
            showCase(scene, tried);
    });
}

bool ProgramPanel::event(QEvent* event) {
    if (hasFocus())
        claimArrows(*event);
    return Panel::event(event);
}

QString verdictSign(Verdict verdict) {
    constexpr std::array signs{u'✓', u'✓', u'×', u'∞', u'!', u'?', u'?'};
    return QChar(signs.at(static_cast<std::size_t>(verdict)));
}

QColor verdictInk(const Colors& colors, Verdict verdict) {
    if (verdict == Verdict::Slow || verdict == Verdict::Unclear)
        return colors.muted;
    return verdict == Verdict::Correct ? colors.blue : colors.red;
}

QColor verdictFill(const Colors& colors, Verdict verdict) {
    if (verdict == Verdict::Slow || verdict == Verdict::Unclear)
        return colors.paleGrey;
    return verdict == Verdict::Correct ? colors.paleBlue : colors.paleRed;
}

int firstRowFor(int first, int shown, int all, std::optional<int> wanted) {
    if (wanted)
        first = std::min(std::max(first, *wanted + 2 - shown), *wanted - (shown > 2 ? 1 : 0));
    return std::clamp(first, 0, std::max(0, all - shown));
}

} // namespace guesswork

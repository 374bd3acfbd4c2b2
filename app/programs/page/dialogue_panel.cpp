#include "programs/page/dialogue_panel.h"

#include "base/format.h"
#include "programs/runs/run_text.h"

#include <QFileInfo>

namespace guesswork {

DialoguePanel::DialoguePanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::Dialogue, "dialogue", room, marking, look) {}

void DialoguePanel::listFiles(const ClassList::Entry& missing) {
    const HandIns& handIns = marking_.list().handIns();
    std::vector<SkippedFile> files = skippedOf(handIns, handIns.students[missing.student]);
    if (!marking_.showsNames())
        for (SkippedFile& one : files)
            one.file = QStringLiteral("*.") + QFileInfo(one.file).suffix().left(5);
    for (const QString& line : skippedLines(files))
        lines_.push_back({false, line});
    if (files.empty())
        lines_.push_back({false, tr("No file was handed in.")});
}

void DialoguePanel::refresh() {
    lines_.clear();
    const ClassList::Entry* missing = marking_.missingOnShow();
    if (missing)
        listFiles(*missing);
    else if (shownRun().program && shownRun().program->judgement)
        lines_ = dialogueLines(*shownRun().program->judgement);
    QStringList spoken;
    for (const Utterance& line : lines_)
        spoken << line.text;
    setHeading(missing ? tr("What was handed in") : tr("The dialogue that was tried"), {},
               listText(spoken));
}

void DialoguePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const auto all = static_cast<double>(lines_.size());
    const double pitch = std::clamp(body.height() / all, 1.35 * canvas.em, 1.9 * canvas.em);
    QRectF row(body.topLeft(), QSizeF(body.width(), pitch));
    for (const Utterance& line : lines_) {
        const bool cut = row.bottom() + pitch > body.bottom() + 1 && &line != &lines_.back();
        if (cut)
            return canvas.text(row, QStringLiteral("…"), {TextSize::body, canvas.colors.muted});
        if (line.typed)
            canvas.text(row.adjusted(canvas.em, 0, 0, 0), QStringLiteral("← ") + line.text,
                        {TextSize::body, canvas.colors.blue, QFont::DemiBold});
        else
            canvas.text(row, line.text, {TextSize::body, canvas.colors.ink});
        row.translate(0, pitch);
    }
}

} // namespace guesswork

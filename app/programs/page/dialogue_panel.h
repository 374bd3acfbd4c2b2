#pragma once

#include "programs/page/program_panel.h"

namespace guesswork {

/// Stands in for the run where there is none to draw. It shows the dialogue that was tried with a
/// program, or the files of a student who has no program.
class DialoguePanel : public ProgramPanel {
    Q_OBJECT

public:
    DialoguePanel(Classroom& room, Marking& marking, const Look& look);

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    void listFiles(const ClassList::Entry& missing);

    std::vector<Utterance> lines_;
};

} // namespace guesswork

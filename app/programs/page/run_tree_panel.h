#pragma once

#include "programs/page/program_panel.h"
#include "programs/page/run_tree_drawing.h"

namespace guesswork {

class Button;

/// The tree that the program makes and, if asked for, that of the game's default strategy.
class RunTreePanel : public ProgramPanel {
    Q_OBJECT

public:
    RunTreePanel(Classroom& room, Marking& marking, const Look& look);

    /// As last drawn.
    QStringList leaves() const { return own_.leaves(); }
    QStringList leavesBeside() const { return best_.leaves(); }

    void prepareStill(WorkQueue& work) override;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showBest(std::vector<CaseResult> cases);

    JudgedProgramPtr program_;
    Case tried_;
    QString remark_;
    QString bestTitle_;
    std::optional<std::vector<CaseResult>> bestCases_;
    /// What the drawings were laid out for; empty once they are out of date.
    std::optional<std::tuple<QRectF, double, bool>> laidOut_;
    RunTreeDrawing own_;
    RunTreeDrawing best_;
    Button* beside_;
    Job job_;
};

} // namespace guesswork

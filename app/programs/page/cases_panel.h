#pragma once

#include "programs/page/program_panel.h"

namespace guesswork {

/// A cell for each case, by length and target or by secret. A click watches that case.
class CasesPanel : public ProgramPanel {
    Q_OBJECT

public:
    CasesPanel(Classroom& room, Marking& marking, const Look& look);

    /// Empty for a case that is not drawn.
    QRectF placeOf(const Case& tried) const;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The column and row of one of cases_.
    QPoint spotOf(const CaseResult& result) const;
    QRectF cellAt(QPoint spot) const;
    void paintAxes(const Canvas& canvas, const QRectF& body) const;

    JudgedProgramPtr program_;
    std::span<const CaseResult> cases_; ///< of program_
    QSize grid_;
    QRectF field_;
};

} // namespace guesswork

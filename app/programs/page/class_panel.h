#pragma once

#include "programs/page/program_panel.h"

namespace guesswork {

/// The class's programs, by verdict.
class ClassPanel : public ProgramPanel {
    Q_OBJECT

public:
    ClassPanel(Classroom& room, Marking& marking, const Look& look);

    /// Empty for one that is scrolled out of view.
    QRectF placeOf(std::size_t entry) const;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        QString text;
        QString figure;
        std::optional<std::size_t> entry; ///< empty for a heading
        Verdict verdict = Verdict::Unclear;
    };

    void addGroup(std::optional<Verdict> verdict, QStringList& spoken);
    int rowOf(std::optional<std::size_t> entry) const;
    int rowsShown() const;
    QRectF rowRect(int row) const;

    std::vector<Row> rows_;
    int first_ = 0;
    int followed_ = -1;
};

} // namespace guesswork

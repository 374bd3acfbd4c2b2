#pragma once

#include "programs/page/program_panel.h"

namespace guesswork {

/// The class at a glance: its programs, grouped by the bug that they share.
class ClassPanel : public ProgramPanel {
    Q_OBJECT

public:
    ClassPanel(Classroom& room, Marking& marking, const Look& look);

    /// These two are empty for what is scrolled out of view.
    QRectF placeOf(std::size_t entry) const;
    QRectF placeOfGroup(const QString& title) const;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Group {
        std::optional<Verdict> verdict; ///< empty for those with no result
        QString title;
        std::vector<std::size_t> entries;
    };
    /// A group's title, or a program's letter or name.
    struct Cell {
        QString text;
        std::optional<Verdict> verdict;
        std::size_t entry = 0; ///< the one that a click shows
        bool isTitle = false;
        QString fault; ///< beside a title in a wide panel: the line at fault in that program
        int row = 0;
        double left = 0; ///< this and the width are shares of the panel's width
        double width = 1;
    };

    std::vector<Group> groups() const;
    void addCells(const Group& group);
    int rowsShown() const;
    QRectF rectOf(const Cell& cell) const;
    void project(const Cell& cell);

    std::vector<Cell> cells_;
    int rows_ = 0;
    int first_ = 0;
    std::optional<std::pair<std::size_t, int>> followed_; ///< the selected entry and its row
};

} // namespace guesswork

#pragma once

#include "panels/panel.h"
#include "widgets/picture_file.h"

#include <set>

namespace guesswork {

class OwnPage;

/// The panels, and which of them stands where.
class PanelGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr double gap = 0.55; ///< in em, between the panels and around them

    struct Share {
        Panel* panel;
        double weight;
    };
    struct Group {
        std::vector<Share> shares;
        double weight;
    };

    PanelGrid(Classroom& room, const Look& look);

    void setHidden(std::set<PanelId> hidden);
    using PanelSize = std::function<QSize(PanelId, const Scene&)>;
    /// For pictures of single panels: each gets this size in place of its share, so they overlap.
    void setPanelSize(PanelSize size);
    /// For handouts: pictures show the panels without their buttons.
    void setBare(bool bare) { bare_ = bare; }
    std::vector<Panel*> panelsOnShow() const;
    /// Paints a panel, which is then bare, or the grid, or a widget that holds the grid.
    Drawing drawingOf(QWidget& subject) const;
    /// For the room that the tree has here, or the usual room where it is not on show.
    TreeWish treeWish() const;
    void setOwnPage(OwnPage& page);
    void arrange();

    /// The panels that the scene asks for by name, or at the beginner's level.
    std::vector<Group> namedColumns(const std::map<PanelId, Panel*>& panels) const;
    /// Leaves out the panels that are withheld.
    std::map<Panel*, QRect> placesOf(std::vector<Group> groups, bool columns) const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Group> playColumns() const;
    std::vector<Group> compareRows() const;
    std::map<Panel*, QRect> gamePlaces() const;

    Store& store_;
    const RepeatRunner& repeats_;
    const Look& look_;
    std::map<PanelId, Panel*> panels_;
    std::vector<Panel*> rivals_;
    OwnPage* ownPage_ = nullptr;
    std::set<PanelId> hidden_;
    PanelSize panelSize_;
    bool bare_ = false;
};

} // namespace guesswork

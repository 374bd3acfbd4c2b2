#pragma once

#include "panels/panel.h"

#include <set>

namespace guesswork {

class Marking;

/// The panels, and which of them stands where.
class Stage : public QWidget {
    Q_OBJECT

public:
    static constexpr double gap = 0.55; ///< in em, between the panels and around them

    Stage(Classroom& room, Marking& marking, const Look& look);

    void setHidden(std::set<PanelId> hidden);
    using PanelSize = std::function<QSize(PanelId, const Scene&)>;
    /// For pictures of single panels: each gets this size in place of its share, so they overlap.
    void setPanelSize(PanelSize size);
    std::vector<Panel*> panelsOnShow() const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct Share {
        Panel* panel;
        double weight;
    };
    struct Group {
        std::vector<Share> shares;
        double weight;
    };

    /// The panels that the scene asks for by name, or at the beginner's level.
    std::vector<Group> namedColumns(const std::map<PanelId, Panel*>& panels) const;
    std::vector<Group> playColumns() const;
    std::vector<Group> compareRows() const;
    std::vector<Group> programColumns() const;
    /// Leaves out the panels that are withheld.
    std::map<Panel*, QRect> placesOf(std::vector<Group> groups, bool columns) const;
    std::map<Panel*, QRect> gamePlaces() const;
    std::map<Panel*, QRect> programPlaces();
    void arrange();

    Classroom& room_;
    Marking& marking_;
    Store& store_;
    const RepeatRunner& repeats_;
    const Look& look_;
    std::map<PanelId, Panel*> panels_;
    std::vector<Panel*> rivals_;
    std::map<PanelId, Panel*> programPanels_; ///< made when the page is first shown
    std::set<PanelId> hidden_;
    PanelSize panelSize_;
};

} // namespace guesswork

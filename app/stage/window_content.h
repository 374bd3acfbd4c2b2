#pragma once

#include "base/language.h"
#include "stage/own_page.h"
#include "stage/panel_grid.h"

class QHBoxLayout;
class QVBoxLayout;

namespace guesswork {

class SetupBar;
class TransportBar;

/// All that is in the window. It holds no state, so a change of language simply makes a new one.
class WindowContent : public QWidget {
    Q_OBJECT

public:
    WindowContent(Classroom& room, const Look& look);

    SetupBar& setupBar() const { return *setupBar_; }
    TransportBar& transportBar() const { return *transportBar_; }
    PanelGrid& grid() const { return *grid_; }

    void setOwnPage(std::unique_ptr<OwnPage> page);
    /// The same for a page that outlives the content.
    void addOwnPage(OwnPage& page);
    /// Adds a bar above the panels, and one that takes their place in a scene of text alone.
    void setTextBars(Bar* above, Bar* alone);
    /// What a guest's page takes: room beside the panels, their place, or the timeline's too.
    enum class Share { None, Beside, Panels, All };
    /// Adds a feature's bar at the foot of the window, and its page, which starts with no share.
    void addGuest(Bar* bar, QWidget* page);
    void setGuestShare(Share share);
    /// Shows the parts that the latest scene has. It is called anyway when a frame is published.
    void followPage();
    void setPresenting(bool presenting);
    /// For handouts: the panels and the bars are shown without their buttons and fields.
    void setBare(bool bare);

    /// Paints one panel without its buttons or, given null, the whole content.
    Drawing drawingOf(Panel* panel);

signals:
    void leaveWanted();

private:
    void addBar(Bar* bar, int place);
    void adopt(Bar* bar);

    Classroom& room_;
    QVBoxLayout* layout_;
    QHBoxLayout* middle_;
    SetupBar* setupBar_;
    PanelGrid* grid_;
    TransportBar* transportBar_;
    std::unique_ptr<OwnPage> ownPage_;
    Bar* ownTransportBar_ = nullptr;
    Bar* textPage_ = nullptr;
    QWidget* guest_ = nullptr;
    Share guestShare_ = Share::None;
    std::vector<Bar*> bars_;
    bool presenting_ = false;
    bool bare_ = false;
};

} // namespace guesswork

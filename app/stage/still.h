#pragma once

#include "base/language.h"
#include "base/work_queue.h"
#include "stage/window_content.h"

namespace guesswork {

/// What a still holds, and how it looks.
struct StillLayout {
    enum class Parts {
        Window,       ///< all that is in the window
        Presentation, ///< the window while presenting
        Slide,        ///< that without any button or field
        Panels,       ///< the panels alone, without their buttons
    };

    Parts parts = Parts::Panels;
    QSize size{1280, 720};
    int em = 0; ///< 0 for the text size that suits `size`
    Theme theme = Theme::Light;
    PanelGrid::PanelSize panelSize = {}; ///< as in PanelGrid::setPanelSize()
    bool isForHandout = true;            ///< as in Frame
};

/// Lays frames out for a size and paints them, with the window's own panels and bars. Its widgets
/// are never shown, and need no event loop.
class Still {
public:
    /// It must outlive what it adds to `work`.
    Still(const StillLayout& layout, const Language& language, WorkQueue& work);

    /// Adds the work of laying out a frame from workOut(), with these games in its histogram.
    /// `paint` is called once that is done.
    void show(Frame frame, Played played, std::function<void()> paint);

    /// The frame as the class may see it.
    const Frame& frame() const { return room_.store.frame(); }
    QSize size() const { return whole_->size(); }
    std::vector<Panel*> panels() const { return grid_->panelsOnShow(); }
    /// Paints one of panels() or, given none, the whole. It is good until the next frame is shown.
    Drawing drawingOf(Panel* panel = nullptr) const;
    /// That of the frame's attachment.
    const OwnPage& ownPage() const { return *ownPage_; }

    // For those who add bars of their own.
    Classroom& room() { return room_; }
    const Look& look() const { return look_; }
    /// Null for the panels alone.
    WindowContent* content() const { return qobject_cast<WindowContent*>(whole_.get()); }

private:
    void addOwnPage(const Attachment& attachment);

    WorkQueue& work_;
    bool isForHandout_;
    Classroom room_;
    Look look_;
    std::unique_ptr<OwnPage> ownPage_;
    std::unique_ptr<QWidget> whole_;
    PanelGrid* grid_ = nullptr;
};

} // namespace guesswork

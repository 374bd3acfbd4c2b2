#pragma once

#include "model/classroom.h"
#include "widgets/canvas.h"

#include <QVariantAnimation>
#include <QWidget>

class QHelpEvent;

namespace guesswork {

class ToolStrip;
class WorkQueue;

/// Of the timeline, and of the panel's edge, while a working is being stepped.
QColor workingColor(const Colors& colors);

/// The panels that every game has, each with its name in a menu.
std::vector<std::pair<PanelId, QString>> commonPanels();

/// A card with a title, a line of figures, a few tools and a drawn body. Its one painting
/// function serves the screen and every export.
class Panel : public QWidget {
    Q_OBJECT

public:
    Panel(PanelId id, Classroom& room, const Look& look);

    PanelId id() const { return id_; }
    const QString& title() const { return title_; }
    const QString& summary() const { return summary_; }
    QRectF body() const;
    /// Pictures are made without the buttons, and never in the middle of a movement.
    void setBare(bool bare);
    /// Brings it into line with the frame. A panel on the screen does that by itself.
    void readFrame();
    /// A still runs no jobs, so a panel with slow work of its own adds that here, after
    /// readFrame().
    virtual void prepareStill(WorkQueue& /*work*/) {}

    /// Type grows by this factor where few panels share the grid.
    void setTypeScale(double scale) { typeScale_ = scale; }

    QSize minimumSizeHint() const override { return {60, 40}; }

protected:
    /// Reads the frame, which has its lines. Called only while the panel is on show.
    virtual void refresh() = 0;
    virtual void paintBody(const Canvas& /*canvas*/, const QRectF& /*body*/) {}
    /// Whether the frame has all that paintBody() needs.
    virtual bool isReady() const { return true; }

    const Frame& frame() const { return room_.store.frame(); }
    double em() const;
    /// A picture never shows where the keyboard is.
    bool showsFocus() const { return hasFocus() && !bare_ && !frame().isForHandout; }
    /// Screen readers get `spoken`, or without it the summary.
    void setHeading(const QString& title, const QString& summary, const QString& spoken = {});
    void addTool(QWidget* tool);
    /// As ToolStrip::offer().
    void offerTool(QWidget* tool, bool offered = true);
    /// A child that is drawn from the frame. It shows while the frame is ready and `wanted` holds.
    void addChart(
        QWidget* chart, std::function<bool()> wanted = [] { return true; });
    /// The control that stands in place of the title.
    void setTitleControl(QWidget* control);
    /// Calls readFrame() if the panel is on the screen.
    void follow();

    /// Runs motion() from 0 to 1, if motion is on.
    void startMotion();
    void endMotion() { animation_.stop(); }
    double motion() const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Classroom& room_;
    const Look& look_;

private:
    QRectF header() const;
    void arrangeTools();
    void nameTools();
    void explainHeading(const QHelpEvent& pointer);

    PanelId id_;
    QString title_;
    QString summary_;
    QWidget* titleControl_ = nullptr;
    ToolStrip* tools_;
    std::vector<std::pair<QWidget*, std::function<bool()>>> charts_;
    bool bare_ = false;
    double typeScale_ = 1;
    QVariantAnimation animation_;
};

} // namespace guesswork

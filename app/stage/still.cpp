#include "stage/still.h"

#include "games/catalogue.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QLayout>
#include <QResizeEvent>

namespace guesswork {
namespace {

/// Does for a widget and all in it what Qt puts off until they are shown. False if nothing was due.
bool layOutOnce(QWidget& widget) {
    widget.ensurePolished();
    bool changed = widget.layout() && widget.layout()->activate();
    if (widget.testAttribute(Qt::WA_PendingResizeEvent)) {
        widget.setAttribute(Qt::WA_PendingResizeEvent, false);
        QResizeEvent resized(widget.size(), {});
        QCoreApplication::sendEvent(&widget, &resized);
        changed = true;
    } else if (qobject_cast<QAbstractScrollArea*>(&widget)) {
        // It may have gained or lost a scroll bar.
        QEvent request(QEvent::LayoutRequest);
        QCoreApplication::sendEvent(&widget, &request);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->isHidden())
            changed = layOutOnce(*child) || changed;
    return changed;
}

/// A change in what a widget needs reaches one parent further with each pass.
void layOut(QWidget& widget) {
    constexpr int mostPasses = 16;
    for (int pass = 0; pass < mostPasses; ++pass)
        if (!layOutOnce(widget))
            return;
}

} // namespace

Still::Still(const StillLayout& layout, const Language& language, WorkQueue& work)
    : work_(work), isForHandout_(layout.isForHandout),
      room_(Frame{std::make_shared<Scene>(openingScene())}),
      look_({layout.theme, layout.em > 0 ? layout.em : Look::emFor(layout.size), false,
             language.code()}) {
    using Parts = StillLayout::Parts;
    if (layout.parts == Parts::Panels) {
        grid_ = new PanelGrid(room_, look_);
        whole_.reset(grid_);
        grid_->setBare(true);
    } else {
        whole_ = std::make_unique<WindowContent>(room_, look_);
        grid_ = &content()->grid();
        content()->setPresenting(layout.parts != Parts::Window);
        content()->setBare(layout.parts == Parts::Slide);
    }
    grid_->setPanelSize(layout.panelSize);
    look_.dress(*whole_);
    whole_->resize(layout.size);
}

void Still::show(Frame frame, Played played, std::function<void()> paint) {
    frame.isForHandout = isForHandout_;
    work_.then([this, frame = std::move(frame), played = std::move(played)] {
        if (frame.scene->play.attachment && !ownPage_)
            addOwnPage(*frame.scene->play.attachment);
        room_.store.show(frame);
        room_.repeats.show(played);
        layOut(*whole_);
        room_.store.growTree(grid_->treeWish(), work_);
    });
    work_.then([this, paint = std::move(paint)] {
        for (Panel* panel : panels()) {
            panel->readFrame();
            panel->prepareStill(work_);
        }
        layOut(*whole_);
        work_.then(paint);
    });
}

void Still::addOwnPage(const Attachment& attachment) {
    ownPage_ = attachment.makePage(room_, look_);
    if (content())
        content()->addOwnPage(*ownPage_);
    else
        grid_->setOwnPage(*ownPage_);
}

Drawing Still::drawingOf(Panel* panel) const {
    return grid_->drawingOf(panel ? *panel : *whole_);
}

} // namespace guesswork

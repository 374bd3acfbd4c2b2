#include "stage/window_content.h"

#include "stage/setup_bar.h"
#include "stage/transport_bar.h"

#include <algorithm>
#include <array>

namespace guesswork {

WindowContent::WindowContent(Classroom& room, const Look& look)
    : room_(room), layout_(new QVBoxLayout(this)), middle_(new QHBoxLayout),
      setupBar_(new SetupBar(room, look)), grid_(new PanelGrid(room, look)),
      transportBar_(new TransportBar(room, look)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
    layout_->addWidget(setupBar_);
    layout_->addLayout(middle_, 1);
    middle_->addWidget(grid_, 4);
    addBar(transportBar_, -1);
    connect(setupBar_, &SetupBar::secretWanted, transportBar_, &TransportBar::askForSecret);
    connect(&room.store, &Store::changed, this, &WindowContent::followPage);
    followPage();
    // The type follows the window's size, so the window's least size cannot follow the type.
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::NoFocus);
}

void WindowContent::addBar(Bar* bar, int place) {
    layout_->insertWidget(place, bar);
    adopt(bar);
}

void WindowContent::adopt(Bar* bar) {
    bars_.push_back(bar);
    bar->setPresenting(presenting_);
    bar->setBare(bare_);
    connect(bar, &Bar::leaveWanted, this, &WindowContent::leaveWanted);
}

void WindowContent::setOwnPage(std::unique_ptr<OwnPage> page) {
    ownPage_ = std::move(page);
    addOwnPage(*ownPage_);
}

void WindowContent::addOwnPage(OwnPage& page) {
    setupBar_->addPage(page.makeButton(), page.makeSetupBar());
    grid_->setOwnPage(page);
    ownTransportBar_ = page.makeTransportBar();
    addBar(ownTransportBar_, -1);
    followPage();
}

void WindowContent::setTextBars(Bar* above, Bar* alone) {
    textPage_ = alone;
    addBar(above, layout_->indexOf(middle_));
    // SVG and PDF do not cut off a note that scrolls, so the panels are painted over its rest.
    above->stackUnder(grid_);
    middle_->insertWidget(0, alone, 4);
    adopt(alone);
    followPage();
}

void WindowContent::addGuest(Bar* bar, QWidget* page) {
    addBar(bar, -1);
    guest_ = page;
    middle_->addWidget(page, 3);
    followPage();
}

void WindowContent::setGuestShare(Share share) {
    if (std::exchange(guestShare_, share) != share)
        followPage();
}

void WindowContent::followPage() {
    const bool textAlone = textPage_ && isTextAlone(room_.store.scene());
    const bool own = room_.store.frame().showsAttachment();
    using Part = std::pair<QWidget*, bool>;
    const bool staged = guestShare_ < Share::Panels;
    const bool timed = !textAlone && guestShare_ != Share::All;
    std::array parts{Part{grid_, staged && !textAlone}, Part{textPage_, staged && textAlone},
                     Part{guest_, guestShare_ != Share::None}, Part{transportBar_, timed && !own},
                     Part{ownTransportBar_, timed && own}};
    // What leaves goes first, so that the layout never holds both.
    std::ranges::stable_sort(parts, {}, &Part::second);
    for (const auto& [part, shown] : parts)
        if (part)
            showControl(part, shown);
}

void WindowContent::setPresenting(bool presenting) {
    presenting_ = presenting;
    showControl(setupBar_, !presenting);
    for (Bar* bar : bars_)
        bar->setPresenting(presenting);
}

void WindowContent::setBare(bool bare) {
    bare_ = bare;
    grid_->setBare(bare);
    for (Bar* bar : bars_)
        bar->setBare(bare);
}

Drawing WindowContent::drawingOf(Panel* panel) {
    return grid_->drawingOf(panel ? static_cast<QWidget&>(*panel) : *this);
}

} // namespace guesswork

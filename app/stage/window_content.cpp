#include "stage/window_content.h"

#include "stage/setup_bar.h"
#include "stage/transport_bar.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace guesswork {

WindowContent::WindowContent(Classroom& room, const Look& look)
    : room_(room), look_(look), layout_(new QVBoxLayout(this)), setupBar_(new SetupBar(room, look)),
      grid_(new PanelGrid(room, look)), transportBar_(new TransportBar(room, look)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
    layout_->addWidget(setupBar_);
    layout_->addWidget(grid_, 1);
    addBar(transportBar_, -1);
    connect(&room.store, &Store::changed, this, &WindowContent::followPage);
    followPage();
    // The type follows the window's size, so the window's least size cannot follow the type.
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::NoFocus);
}

void WindowContent::addBar(Bar* bar, int place, int stretch) {
    layout_->insertWidget(place, bar, stretch);
    bars_.push_back(bar);
    bar->setPresenting(presenting_);
    bar->setBare(bare_);
    connect(bar, &Bar::leaveWanted, this, &WindowContent::leaveWanted);
}

void WindowContent::setOwnPage(std::unique_ptr<OwnPage> page) {
    ownPage_ = std::move(page);
    setupBar_->addPage(ownPage_->makeButton(), ownPage_->makeSetupBar());
    grid_->setOwnPage(*ownPage_);
    ownTransportBar_ = ownPage_->makeTransportBar();
    addBar(ownTransportBar_, -1);
    followPage();
}

void WindowContent::setTextBars(Bar* above, Bar* alone) {
    textPage_ = alone;
    addBar(above, layout_->indexOf(grid_));
    addBar(alone, layout_->indexOf(transportBar_), 1);
    followPage();
}

void WindowContent::followPage() {
    const bool textAlone = textPage_ && isTextAlone(room_.store.scene());
    const bool own = room_.store.frame().showsAttachment();
    using Part = std::pair<QWidget*, bool>;
    std::array parts{Part{grid_, !textAlone}, Part{textPage_, textAlone},
                     Part{transportBar_, !textAlone && !own},
                     Part{ownTransportBar_, !textAlone && own}};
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
    for (Bar* bar : bars_)
        bar->setBare(bare);
}

Drawing WindowContent::drawingOf(Panel* panel) {
    return [this, panel](QPainter& painter) {
        QWidget* subject = panel ? static_cast<QWidget*>(panel) : this;
        painter.fillRect(subject->rect(), look_.colors().card);
        for (Panel* each : grid_->panelsOnShow())
            each->setBare(bare_);
        if (panel)
            panel->setBare(true);
        subject->render(&painter, {}, {}, QWidget::DrawChildren);
        if (panel)
            panel->setBare(bare_);
    };
}

Studio::Studio(const Scene& scene, const Look::Options& options, QSize size)
    : room(scene), look({options.theme, options.em, false, options.language}), screen(room, look) {
    if (scene.play.attachment)
        screen.setOwnPage(scene.play.attachment->makePage(room, look));
    look.dress(screen);
    screen.setAttribute(Qt::WA_DontShowOnScreen);
    screen.setAttribute(Qt::WA_QuitOnClose, false);
    screen.resize(size);
    screen.show();
}

bool Studio::isSettled() {
    // A layout can ask for another, and the tree asks for its room once it has been laid out.
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (Panel* panel : screen.grid().panelsOnShow())
            QCoreApplication::sendPostedEvents(panel, QEvent::MetaCall);
    }
    return !room.store.isBusy();
}

} // namespace guesswork

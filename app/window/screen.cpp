#include "window/screen.h"

#include "window/lesson_bar.h"
#include "window/programs/run_bar.h"
#include "window/setup_bar.h"
#include "window/transport_bar.h"

#include <QCoreApplication>

namespace guesswork {

Screen::Screen(Classroom& room, Marking& marking, const Look& look, const Language& language)
    : look_(look), setupBar_(new SetupBar(room, marking, look)),
      stage_(new Stage(room, marking, look)), transportBar_(new TransportBar(room, look)),
      runBar_(new RunBar(room, marking, look)),
      lessonBar_(new LessonBar(room, look, language, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(setupBar_);
    layout->addWidget(lessonBar_);
    layout->addWidget(stage_, 1);
    layout->addWidget(transportBar_);
    layout->addWidget(runBar_);
    connect(runBar_, &RunBar::leaveWanted, transportBar_, &TransportBar::leaveWanted);
    const auto followPage = [this, &store = room.store] {
        const bool watching = store.frame().watching();
        showControl(watching ? static_cast<QWidget*>(transportBar_) : runBar_, false);
        showControl(watching ? static_cast<QWidget*>(runBar_) : transportBar_, true);
    };
    connect(&room.store, &Store::changed, this, followPage);
    followPage();
    // The type follows the window's size, so the window's least size cannot follow the type.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::NoFocus);
}

void Screen::setPresenting(bool presenting) {
    showControl(setupBar_, !presenting);
    transportBar_->setPresenting(presenting);
    runBar_->setPresenting(presenting);
}

void Screen::setBare(bool bare) {
    lessonBar_->setBare(bare);
}

Drawing Screen::drawingOf(Panel* panel) {
    return [this, panel](QPainter& painter) {
        QWidget* subject = panel ? static_cast<QWidget*>(panel) : this;
        painter.fillRect(subject->rect(), look_.colors().card);
        for (Panel* each : stage_->panelsOnShow())
            each->setBare(false);
        if (panel)
            panel->setBare(true);
        subject->render(&painter, {}, {}, QWidget::DrawChildren);
        if (panel)
            panel->setBare(false);
    };
}

Studio::Studio(const Scene& scene, const Look::Options& options, const Language& language,
               QSize size)
    : room(scene), look({options.theme, options.em, false, options.language}),
      screen(room, marking, look, language) {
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
        for (Panel* panel : screen.stage().panelsOnShow())
            QCoreApplication::sendPostedEvents(panel, QEvent::MetaCall);
    }
    return !room.store.isBusy() && !room.lessons.isBusy();
}

} // namespace guesswork

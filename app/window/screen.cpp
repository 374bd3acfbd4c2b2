#include "window/screen.h"

#include "window/lessons/lesson_bar.h"
#include "window/lessons/scene_texts.h"
#include "window/programs/run_bar.h"
#include "window/setup_bar.h"
#include "window/transport_bar.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace guesswork {

namespace {

/// Stands in the panels' place in a scene of text alone.
class TextPage : public Bar {
public:
    TextPage(Classroom& room, const Look& look) : Bar(room, look) {
        space(new QVBoxLayout(this), 0, {4, 1.5});
    }

protected:
    void refresh() override {}
};

} // namespace

Screen::Screen(Classroom& room, Marking& marking, const Look& look, const Language& language)
    : look_(look), setupBar_(new SetupBar(room, marking, look)),
      stage_(new Stage(room, marking, look)), transportBar_(new TransportBar(room, look)),
      runBar_(new RunBar(room, marking, look)),
      lessonBar_(new LessonBar(room, look, language, this)), textPage_(new TextPage(room, look)),
      pageTexts_(new SceneTexts(room, look, language, SceneTexts::Place::OnPage, textPage_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(setupBar_);
    layout->addWidget(lessonBar_);
    layout->addWidget(stage_, 1);
    layout->addWidget(textPage_, 1);
    textPage_->layout()->addWidget(pageTexts_);
    layout->addWidget(transportBar_);
    layout->addWidget(runBar_);
    connect(runBar_, &RunBar::leaveWanted, transportBar_, &TransportBar::leaveWanted);
    connect(lessonBar_, &LessonBar::leaveWanted, transportBar_, &TransportBar::leaveWanted);
    const auto followPage = [this, &room] {
        const bool textAlone = room.lessons.isOpen() && isTextAlone(room.store.scene());
        const bool watching = room.store.frame().watching();
        std::array parts{std::pair<QWidget*, bool>{stage_, !textAlone},
                         std::pair<QWidget*, bool>{textPage_, textAlone},
                         std::pair<QWidget*, bool>{transportBar_, !textAlone && !watching},
                         std::pair<QWidget*, bool>{runBar_, !textAlone && watching}};
        // What leaves goes first, so that the layout never holds both.
        std::ranges::stable_sort(parts, {}, &std::pair<QWidget*, bool>::second);
        for (const auto& [part, shown] : parts)
            showControl(part, shown);
    };
    connect(&room.store, &Store::changed, this, followPage);
    connect(&room.lessons, &LessonPlayer::changed, this, followPage);
    followPage();
    // The type follows the window's size, so the window's least size cannot follow the type.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::NoFocus);
}

void Screen::setPresenting(bool presenting) {
    showControl(setupBar_, !presenting);
    transportBar_->setPresenting(presenting);
    runBar_->setPresenting(presenting);
    lessonBar_->setPresenting(presenting);
}

void Screen::setBare(bool bare) {
    bare_ = bare;
    lessonBar_->setBare(bare);
    pageTexts_->setBare(bare);
}

Drawing Screen::drawingOf(Panel* panel) {
    return [this, panel](QPainter& painter) {
        QWidget* subject = panel ? static_cast<QWidget*>(panel) : this;
        painter.fillRect(subject->rect(), look_.colors().card);
        for (Panel* each : stage_->panelsOnShow())
            each->setBare(bare_);
        if (panel)
            panel->setBare(true);
        subject->render(&painter, {}, {}, QWidget::DrawChildren);
        if (panel)
            panel->setBare(bare_);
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

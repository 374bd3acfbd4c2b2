#include "panels/panel.h"

#include "base/text.h"
#include "model/terms.h"
#include "panels/tool_strip.h"
#include "widgets/controls.h"
#include "widgets/spoken.h"

#include <QHelpEvent>
#include <QToolTip>

namespace guesswork {

QColor workingColor(const Colors& colors) {
    return colors.rivals[1];
}

Panel::Panel(PanelId id, Classroom& room, const Look& look)
    : room_(room), look_(look), id_(id), tools_(new ToolStrip(room.store, id, look, this)) {
    setRole(*this, QAccessible::Canvas);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(tools_, &ToolStrip::outgrown, this, &Panel::arrangeTools);
    animation_.setDuration(250);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&room.store, &Store::changed, this, &Panel::follow);
    connect(&room.store, &Store::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&look, &Look::changed, this, &Panel::follow);
}

void Panel::follow() {
    if (isVisible())
        readFrame();
}

void Panel::readFrame() {
    for (const auto& [chart, wanted] : charts_)
        chart->setVisible(frame().lines && isReady() && wanted());
    if (frame().lines)
        refresh();
    else
        setHeading(title_, {});
    nameTools();
    arrangeTools();
    update();
}

double Panel::em() const {
    // Large type in a small panel would leave no room for the picture.
    const double keyRows =
        frame().comparing() ? 1.7 * static_cast<double>(frame().scene->play.rivals.size()) : 0;
    const double leastHeight = id_ == PanelId::Rule || id_ == PanelId::Board ? 8 : 11 + keyRows;
    return std::min(look_.em() * typeScale_, std::max(11.0, height() / leastHeight));
}

QRectF Panel::header() const {
    return {Spacing::inset * look_.em(), Spacing::tight * look_.em(), width() - 1.4 * look_.em(),
            std::max(1.9 * em(), Spacing::row * look_.em())};
}

QRectF Panel::body() const {
    const double side = Spacing::inset * look_.em();
    return {side, header().bottom(), std::max(1.0, width() - 2 * side),
            std::max(1.0, height() - header().bottom() - 0.45 * look_.em())};
}

void Panel::setHeading(const QString& title, const QString& summary, const QString& spoken) {
    title_ = title;
    summary_ = summary;
    setSpokenName(*this, title);
    setSpokenDescription(*this, spoken.isEmpty() ? summary : spoken);
}

// Several panels have the same tools.
void Panel::nameTools() {
    for (Button* tool : tools_->findChildren<Button*>())
        setSpokenName(*tool, tr("%1: %2").arg(title_, tool->toolTip().isEmpty() ? tool->text()
                                                                                : tool->toolTip()));
}

void Panel::explainHeading(const QHelpEvent& pointer) {
    const QStringList meanings = meaningsIn(title_ + u' ' + summary_, frame().ui());
    if (header().contains(pointer.pos()))
        QToolTip::showText(pointer.globalPos(), meanings.join(u'\n'), this, header().toRect());
}

void Panel::addTool(QWidget* tool) {
    tools_->add(tool);
}

void Panel::offerTool(QWidget* tool, bool offered) {
    tools_->offer(tool, offered);
}

void Panel::addChart(QWidget* chart, std::function<bool()> wanted) {
    charts_.emplace_back(chart, std::move(wanted));
}

void Panel::setTitleControl(QWidget* control) {
    control->setParent(this);
    titleControl_ = control;
}

void Panel::setBare(bool bare) {
    bare_ = bare;
    // A panel that has left the screen since it was chosen for a picture has missed frames.
    if (bare && isHidden())
        readFrame();
    endMotion();
    arrangeTools();
}

void Panel::arrangeTools() {
    const auto put = [this](QWidget* tools, double left) {
        // Moved away rather than hidden, which would take the focus from them.
        tools->move(bare_ ? -2 * tools->width() : qRound(left),
                    qRound(header().center().y() - tools->height() / 2.0));
    };
    const QRect before = tools_->geometry();
    tools_->arrange();
    put(tools_, header().right() - tools_->width());
    if (titleControl_) {
        showControl(titleControl_, !room_.store.isScripted());
        const int room = qRound(header().width() - Spacing::tight * look_.em()) - tools_->width();
        titleControl_->resize(titleControl_->sizeHint().boundedTo({room, height()}));
        put(titleControl_, header().left());
    }
    if (tools_->geometry() != before)
        update();
}

void Panel::startMotion() {
    animation_.stop();
    if (look_.options().motion)
        animation_.start();
}

double Panel::motion() const {
    return animation_.state() == QAbstractAnimation::Running ? animation_.currentValue().toDouble()
                                                             : 1;
}

bool Panel::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        follow();
    else if (event->type() == QEvent::LayoutRequest)
        arrangeTools();
    else if (event->type() == QEvent::Leave)
        room_.store.setHover({});
    if (event->type() == QEvent::ToolTip) {
        explainHeading(*static_cast<QHelpEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, em());
    const Colors& colors = canvas.colors;
    const bool focused = showsFocus();
    const bool stepped = !bare_ && frame().stepsWorking() && frame().workingPanel()->id == id_;
    const QColor edge = stepped ? workingColor(colors) : colors.border;
    canvas.card(rect(), 0.6 * look_.em(), focused ? colors.orange : edge,
                focused || stepped ? 2 : 1, bare_ ? colors.card : colors.window);

    QRectF heading = header();
    heading.setRight(bare_ ? heading.right() - Spacing::tight * canvas.em
                           : tools_->x() - Spacing::gap * canvas.em);
    Type titleType{TextSize::title, colors.ink, QFont::DemiBold};
    // Beside large tools, a title is better small than cut short.
    if (canvas.width(title_, titleType) > 1.3 * heading.width())
        titleType.size = 0.8;
    double titleWidth = std::min(canvas.width(title_, titleType), heading.width());
    if (titleControl_ && !titleControl_->isHidden() && !bare_)
        titleWidth = titleControl_->width();
    else
        canvas.text(heading, title_, titleType);
    heading.setLeft(heading.left() + titleWidth + Spacing::wide * canvas.em);
    if (heading.width() > 2 * canvas.em)
        canvas.figures(heading, summary_, {TextSize::summary, colors.muted}, Qt::AlignRight);

    // A body with no room would turn its own rows and margins inside out.
    if (body().height() < 3 * canvas.em || body().width() < 9 * canvas.em)
        return;
    if (frame().lines && isReady())
        paintBody(canvas, body());
    else
        canvas.paragraph(body(), room_.store.isBusy() ? tr("Working…") : tr("Stopped."),
                         {TextSize::body, colors.muted});
}

std::vector<std::pair<PanelId, QString>> commonPanels() {
    return {{PanelId::Board, Text::tr("Candidates")},
            {PanelId::Tree, Text::tr("Decision tree")},
            {PanelId::Entropy, Text::tr("What each guess would teach")},
            {PanelId::Histogram, Text::tr("Repeated games")},
            {PanelId::Rule, Text::tr("The rule")},
            {PanelId::Growth, Text::tr("As the game grows")}};
}

} // namespace guesswork

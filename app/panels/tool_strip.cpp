#include "panels/tool_strip.h"

#include "widgets/canvas.h"
#include "widgets/controls.h"

#include <QApplication>

#include <algorithm>

namespace guesswork {

namespace {

class EnlargeButton : public Button {
public:
    EnlargeButton(Store& store, PanelId panel, const Look& look)
        : Button(
              "enlarge", {}, [&store, panel] { toggleEnlarged(store, panel); }, Scale::Small),
          store_(store), look_(look) {
        connect(&store, &Store::changed, this, [this] {
            const bool enlarged = store_.frame().scene->view.enlarged.has_value();
            if (std::exchange(enlarged_, enlarged) != enlarged)
                update();
        });
    }

    QSize sizeHint() const override { return {look_.px(1.6), look_.px(1.6)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Canvas canvas(painter, look_, look_.em());
        if (hasFocus() || underMouse())
            canvas.box(QRectF(rect()).adjusted(1, 1, -1, -1), {}, Spacing::corner * canvas.em,
                       hasFocus() ? canvas.colors.orange : canvas.colors.blue, hasFocus() ? 2 : 1);
        const double far = 0.4 * canvas.em;
        const double near = 0.07 * canvas.em;
        const double corner = enlarged_ ? near : far;
        const double end = far + near - corner;
        painter.setPen(QPen(canvas.colors.muted, canvas.em / 9, Qt::SolidLine, Qt::RoundCap));
        painter.translate(QRectF(rect()).center());
        for (const double side : {1, -1})
            painter.drawPolyline(QPolygonF{QPointF(end, -corner) * side,
                                           QPointF(corner, -corner) * side,
                                           QPointF(corner, -end) * side});
    }

private:
    Store& store_;
    const Look& look_;
    bool enlarged_ = store_.frame().scene->view.enlarged.has_value();
};

} // namespace

void toggleEnlarged(Store& store, PanelId panel) {
    if (!shows(store.scene(), panel))
        return;
    store.edit([panel](Scene& scene) {
        scene.view.enlarged = scene.view.enlarged == panel ? std::nullopt : std::optional(panel);
    });
}

ToolStrip::ToolStrip(Store& store, PanelId panel, const Look& look, QWidget* parent)
    : QWidget(parent), store_(store),
      look_(look), tools_{(new EnlargeButton(store, panel, look))
                              ->explained(tr("Enlarge or restore this panel"))} {
    tools_.back()->setParent(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
    connect(&store, &Store::changed, this, &ToolStrip::showOffered);
    connect(qApp, &QApplication::focusChanged, this, &ToolStrip::showOffered, Qt::QueuedConnection);
    parent->installEventFilter(this);
    offer(tools_.back(), true);
}

void ToolStrip::offer(QWidget* tool, bool offered) {
    if (tool->parent() != this)
        add(tool);
    offers_[tool] = offered;
    showOffered();
}

void ToolStrip::showOffered() {
    const QWidget* focus = window()->focusWidget();
    const bool tabs =
        window()->testAttribute(Qt::WA_KeyboardFocusChange) && focus && focus != window();
    const bool wanted = parentWidget()->underMouse() || store_.frame().scene->view.enlarged || tabs;
    for (const auto& [tool, offered] : offers_) {
        // Its own list takes the pointer from the panel.
        const bool isOpen = tool->isVisible() && QApplication::activePopupWidget();
        showControl(tool, offered && (wanted || isOpen));
    }
}

bool ToolStrip::eventFilter(QObject* /*panel*/, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        showOffered();
    return false;
}

void ToolStrip::add(QWidget* tool) {
    tool->setParent(this);
    tools_.insert(tools_.end() - 1, tool);
}

void ToolStrip::arrange() {
    std::vector<QWidget*> shown = tools_;
    // The last keeps its place, so that the others do not move from under the pointer.
    std::erase_if(shown, [this](const QWidget* tool) {
        return tool != tools_.back() && !tool->isVisibleTo(this);
    });
    int tallest = 0;
    for (const QWidget* tool : shown)
        tallest = std::max(tallest, tool->sizeHint().height());
    int left = 0;
    for (QWidget* tool : shown) {
        tool->setGeometry({{left, (tallest - tool->sizeHint().height()) / 2}, tool->sizeHint()});
        left += tool->width() + look_.px(0.3);
    }
    resize(shown.back()->geometry().right() + 1, tallest);
}

bool ToolStrip::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        emit outgrown();
    return QWidget::event(event);
}

void ToolStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas(painter, look_, look_.em()).cover(rect(), look_.colors().card);
}

} // namespace guesswork

#include "widgets/controls.h"

#include "widgets/notice.h"
#include "widgets/spoken.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

#include <algorithm>

namespace guesswork {
namespace {

void prepare(QWidget& control, const char* name, Scale scale) {
    control.setObjectName(name);
    control.setProperty("scale", scale == Scale::Small   ? "small"
                                 : scale == Scale::Large ? "large"
                                                         : "normal");
    control.setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

bool isKey(const QEvent& event, QEvent::Type type, std::initializer_list<int> keys) {
    return event.type() == type &&
           std::ranges::count(keys, static_cast<const QKeyEvent&>(event).key()) > 0;
}

void releaseFocus(QWidget* control) {
    if (control->isAncestorOf(control->window()->focusWidget()))
        control->window()->setFocus();
}

} // namespace

void showControl(QWidget* control, bool shown) {
    if (!shown)
        releaseFocus(control);
    control->setVisible(shown);
}

void enableControl(QWidget* control, bool enabled) {
    if (!enabled)
        releaseFocus(control);
    control->setEnabled(enabled);
}

Slider::Slider(const QString& title) : QSlider(Qt::Horizontal) {
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
}

QSize Slider::sizeHint() const {
    return {8 * fontInfo().pixelSize(), QSlider::sizeHint().height()};
}

bool Slider::event(QEvent* event) {
    claimArrows(*event);
    return QSlider::event(event);
}

void claimArrows(QEvent& event) {
    if (isKey(
            event, QEvent::ShortcutOverride,
            {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter}))
        event.accept();
}

void forgetHover(QWidget& control) {
    control.setAttribute(Qt::WA_UnderMouse, false);
    control.update();
}

void setStyleFlag(QWidget& widget, const char* flag, bool on) {
    if (widget.property(flag).toBool() == on)
        return;
    widget.setProperty(flag, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QWidget* captioned(const QString& caption, QWidget* control) {
    auto* group = new QWidget;
    auto* label = new QLabel(caption);
    label->setProperty("caption", true);
    label->setBuddy(control);
    auto* layout = new QVBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(label);
    layout->addWidget(control);
    return group;
}

Button::Button(const char* name, const QString& text, std::function<void()> action, Scale scale)
    : QPushButton(text) {
    prepare(*this, name, scale);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    if (action)
        connect(this, &QPushButton::clicked, this,
                [this, action = std::move(action)] { attempt(*this, action); });
}

void Button::setStrong(bool strong) {
    setStyleFlag(*this, "strong", strong);
}

Button* Button::explained(const QString& meaning) {
    setAccessibleName(meaning);
    setToolTip(meaning);
    return this;
}

bool Button::event(QEvent* event) {
    if (isKey(*event, QEvent::ShortcutOverride, {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter})) {
        event->accept();
        return true;
    }
    if (isKey(*event, QEvent::KeyPress, {Qt::Key_Return, Qt::Key_Enter})) {
        click();
        return true;
    }
    return QPushButton::event(event);
}

Choice::Choice(const char* name, const QString& title, std::function<void(const QVariant&)> action,
               Scale scale) {
    setRole(*this, QAccessible::ComboBox);
    prepare(*this, name, scale);
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this, action = std::move(action)](int index) {
        const QVariant chosen = itemData(index);
        // The box shows the state, which the action may refuse to change.
        setCurrentIndex(findData(property("shown")));
        if (chosen.isValid())
            attempt(*this, [&] { action(chosen); });
        else
            showMore();
    });
}

void Choice::showMore() {
    listsAll_ = true;
    present(offered_, property("shown"));
    // The short list is still closing.
    QTimer::singleShot(0, this, &Choice::showPopup);
}

void Choice::present(const Items& offered, const QVariant& current, const QVariantList& rare) {
    Items items = offered_ = offered;
    const auto isRare = [&](const auto& item) { return rare.contains(item.second); };
    if (!listsAll_ && !rare.contains(current) && items.removeIf(isRare) > 0)
        items.emplace_back(tr("More…"), QVariant());
    if (items == items_ && current == property("shown"))
        return;
    if (std::exchange(items_, items) != items) {
        clear();
        for (const auto& [text, value] : items)
            addItem(text, value);
    }
    setProperty("shown", current);
    setCurrentIndex(findData(current));
    updateGeometry();
}

QSize Choice::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    return {metrics.horizontalAdvance(currentText()) +
                qRound(font().pixelSize() * (property("scale") == "small" ? 3.2 : 2.7)),
            QComboBox::sizeHint().height()};
}

void Choice::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    QComboBox::showPopup();
}

void Choice::hidePopup() {
    QComboBox::hidePopup();
    forgetHover(*this);
}

bool Choice::event(QEvent* event) {
    if (isKey(*event, QEvent::ShortcutOverride, {Qt::Key_Space, Qt::Key_Up, Qt::Key_Down})) {
        event->accept();
        return true;
    }
    // A stray turn of the wheel must not change the game.
    return event->type() != QEvent::Wheel && QComboBox::event(event);
}

void Choice::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double arm = font().pixelSize() * 0.3;
    const QPointF tip(width() - 3 * arm, (height() + arm) / 2);
    painter.setPen(QPen(palette().color(QPalette::Text), arm / 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF{tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm)});
}

Field::Field(const char* name, const QString& title, Kind kind,
             std::function<void(const QString&)> action, Scale scale)
    : kind_(kind), action_(std::move(action)) {
    prepare(*this, name, scale);
    setAccessibleName(title);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
    connect(this, &QLineEdit::textEdited, this, [this] { setWrong(false); });
    whileWrong_.setInterval(100);
    connect(&whileWrong_, &QTimer::timeout, this, &Field::forgive);
}

void Field::present(const QString& value) {
    if (std::exchange(value_, value) != value && !(hasFocus() && isModified()))
        revert();
}

void Field::settle(const QString& value) {
    value_ = value;
    revert();
}

void Field::setSigns(int least, int most) {
    leastSigns_ = least;
    mostSigns_ = most;
    updateGeometry();
}

void Field::revert() {
    setText(value_);
    setCursorPosition(0);
    setWrong(false);
}

void Field::setWrong(bool wrong) {
    setStyleFlag(*this, "wrong", wrong);
    wrong ? whileWrong_.start() : whileWrong_.stop();
}

void Field::forgive() {
    // What is typed next door may make this right, as the two ends of a range do.
    const auto* typing = qobject_cast<const Field*>(window()->focusWidget());
    if (hasNotice(*this) || (typing && typing->isModified()))
        return;
    if (kind_ == Kind::Setting) {
        // As an edit, so that Ctrl+Z in the field brings a long text back.
        selectAll();
        insert(value_);
        setModified(false);
        setCursorPosition(0);
    }
    setWrong(false);
}

void Field::commit() {
    if (kind_ == Kind::Entry && text().trimmed().isEmpty())
        return;
    const bool read = attempt(*this, [this] { action_(text()); });
    setModified(false);
    setWrong(!read);
    if (read && kind_ == Kind::Entry)
        clear();
    else if (kind_ == Kind::Entry)
        selectAll();
}

QSize Field::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    const int shown = echoMode() == Normal ? metrics.horizontalAdvance(text().left(80)) : 0;
    const int wanted = std::max(shown, metrics.horizontalAdvance(placeholderText()));
    return {std::clamp(wanted, leastSigns_ * digit, mostSigns_ * digit) + 2 * digit + 8,
            QLineEdit::sizeHint().height()};
}

QSize Field::minimumSizeHint() const {
    return sizeHint().boundedTo({9 * fontMetrics().horizontalAdvance(u'0'), QWIDGETSIZE_MAX});
}

bool Field::event(QEvent* event) {
    const bool idle = kind_ == Kind::Entry && text().isEmpty();
    if (idle && isKey(*event, QEvent::ShortcutOverride,
                      {Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End,
                       Qt::Key_Up, Qt::Key_Down, Qt::Key_Period, Qt::Key_Escape}))
        return false;
    if (idle &&
        isKey(*event, QEvent::ShortcutOverride,
              {Qt::Key_B, Qt::Key_N, Qt::Key_P, Qt::Key_R, Qt::Key_Z, Qt::Key_W, Qt::Key_Y}) &&
        (!takesLetters_ || static_cast<QKeyEvent*>(event)->modifiers() & Qt::ControlModifier))
        return false;
    if (isKey(*event, QEvent::ShortcutOverride, {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter})) {
        event->accept();
        return true;
    }
    if (isKey(*event, QEvent::KeyPress, {Qt::Key_Escape})) {
        revert();
        clearNotice(*this);
        window()->setFocus();
        return true;
    }
    if (isKey(*event, QEvent::KeyPress, {Qt::Key_Return, Qt::Key_Enter})) {
        commit();
        if (kind_ == Kind::Setting && !property("wrong").toBool())
            window()->setFocus();
        return true;
    }
    if (event->type() == QEvent::FocusOut && kind_ == Kind::Setting && isModified())
        commit();
    return QLineEdit::event(event);
}

} // namespace guesswork

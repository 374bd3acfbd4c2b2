#include "live/views/join_page.h"

#include "base/format.h"
#include "base/text.h"
#include "live/phones/phones.h"
#include "widgets/canvas.h"
#include "widgets/spoken.h"

#include <QEvent>

namespace guesswork::live {

JoinPage::JoinPage(Classroom& room, const Look& look, LiveClass& live, Phones& phones,
                   QWidget& parent)
    : Bar(room, look), live_(live), phones_(phones),
      network_(new Choice("network", Text::tr("Network"),
                          [&phones](const QVariant& host) { phones.moveTo(host.toString()); })),
      lock_(new Button("lockClass", Text::tr("Lock the class"),
                       [&phones] { phones.setLocked(!phones.isLocked()); })) {
    setRole(*this, QAccessible::Canvas);
    setObjectName("joinPage");
    setAccessibleName(Text::tr("Join on your phone"));
    setParent(&parent);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    lock_->setCheckable(true);
    auto* begin = new Button("beginClass", Text::tr("Go on"), [&live] { live.setJoining(false); });
    begin->setStrong(true);
    auto* layout = new QHBoxLayout(this);
    space(layout, 0.6, {1.5, 1});
    layout->addStretch();
    for (QWidget* control : std::initializer_list<QWidget*>{network_, lock_, begin})
        layout->addWidget(control, 0, Qt::AlignBottom);
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::seconds(20));
    connect(&patience_, &QTimer::timeout, this, &JoinPage::refresh);
    connect(&live, &LiveClass::changed, this, &JoinPage::refresh);
    connect(&phones, &Phones::changed, this, &JoinPage::refresh);
    parent.installEventFilter(this);
    JoinPage::refresh();
}

bool JoinPage::eventFilter(QObject* covered, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return Bar::eventFilter(covered, event);
}

QString JoinPage::advice() const {
    if (phones_.lacksNetwork())
        return Text::tr(
            "This computer is on no network. Join the class's Wi-Fi, or turn on a hotspot: the address then changes by itself.");
    if (patience_.isActive() || !live_.students().empty())
        return {};
    return Text::tr(
        "Nobody yet? Phones must be on this computer's network. A firewall may be blocking Guesswork, or the Wi-Fi may keep its devices apart. A hotspot that this computer and the phones all join works.");
}

void JoinPage::refresh() {
    showControl(this, live_.isJoining());
    if (!live_.isJoining())
        return;
    setGeometry(parentWidget()->rect());
    raise();
    if (std::exchange(url_, phones_.url()) != phones_.url()) {
        code_ = qrCodeOf(url_);
        patience_.start();
    }
    Choice::Items networks;
    for (const Network& network : phones_.networks())
        networks.emplace_back(Text::tr("%1 (%2)").arg(network.name, network.address),
                              network.address);
    network_->present(networks, phones_.host());
    showControl(network_, networks.size() > 1);
    lock_->setChecked(phones_.isLocked());
    setSpokenDescription(
        *this,
        QStringList{url_, Text::tr("In the class: %1").arg(live_.present()), advice()}.join(u'\n'));
    update();
}

void JoinPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // It is read from the back row, whatever size the window's text has.
    const Canvas canvas(painter, look_, std::min(width() / 80.0, height() / 45.0));
    const Colors& colors = canvas.colors;
    const double em = canvas.em;
    canvas.cover(rect(), colors.card);
    const double foot = lock_->y() - 0.5 * em;
    const QRectF address(2 * em, foot - 7 * em, width() - 4 * em, 7 * em);
    Type large{5.6, colors.ink, QFont::Bold};
    large.size *= std::min(1.0, 0.97 * address.width() / canvas.width(phones_.address(), large));
    canvas.text(address, phones_.address(), large, Qt::AlignHCenter);

    // Whole pixels to a module keep its edges sharp.
    const int side =
        static_cast<int>(std::min(address.top(), width() / 2.0)) / code_.width() * code_.width();
    const QRect square(qRound(std::max(0.0, width() * 0.27 - side / 2.0)),
                       qRound((address.top() - side) / 2), side, side);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(square, code_);

    QRectF words(square.right() + 2 * em, square.top() + 3 * em, 0, 5 * em);
    words.setRight(width() - 2.5 * em);
    const auto put = [&](double height, const QString& text, const Type& type) {
        words.setHeight(height * em);
        canvas.paragraph(words, text, type, Qt::AlignLeft | Qt::AlignTop);
        words.translate(0, words.height());
    };
    put(5, Text::tr("Join on your phone"), {3.2, colors.ink, QFont::DemiBold});
    put(4.5, Text::tr("Scan the code, or type the address into a browser."), {1.6, colors.muted});
    put(6, Text::tr("In the class: %1").arg(countText(live_.present())),
        {3.6, colors.blue, QFont::Bold});
    put(10, advice(), {1.35, colors.orange, QFont::Medium});
}

} // namespace guesswork::live

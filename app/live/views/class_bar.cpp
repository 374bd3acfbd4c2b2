#include "live/views/class_bar.h"

#include "base/text.h"
#include "live/activities/poll.h"
#include "live/class_words.h"
#include "live/phones/phones.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "widgets/sentence_view.h"
#include "widgets/spoken.h"

#include <QLabel>

namespace guesswork::live {
namespace {

/// It shows the form, with nothing that could be taken for a hint.
QString handsExample(const Poll* poll) {
    if (!poll)
        return Text::tr("Hands: score×count");
    return poll->kind() == Quiz::Kind::Choice ? Text::tr("Hands: A×12 B×7")
                                              : Text::tr("Hands: answer×count");
}

} // namespace

ClassBar::ClassBar(Classroom& room, const Look& look, LiveClass& live, const Phones& phones,
                   std::function<void(QMenu&)> fillMenu)
    : Bar(room, look), live_(live), phones_(phones),
      status_(new SentenceView("classStatus", look, 1.3)), address_(new QLabel),
      hands_(new Field("hands", Text::tr("A show of hands, or a pasted chat"), Field::Kind::Entry,
                       [this](const QString& text) { countHands(text); })) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(Text::tr("Live class"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QHBoxLayout(this);
    space(layout, 0.7, {0.9, 0.2});
    layout->addWidget(status_, 1);
    layout->addWidget(address_);
    layout->addWidget(hands_);
    layout->addWidget(menuButton("classMenu", Text::tr("Class"), std::move(fillMenu)));
    address_->setObjectName("classAddress");
    hands_->setTakesLetters(true);
    hands_->setToolTip(
        Text::tr("Type each answer with its hands, as in 50x12 25x3, or paste a chat."));
    // A chat holds names, so it is read before it can be painted.
    const auto takeChat = [this](const QString& text) {
        if (!text.trimmed().contains(u'\n'))
            return;
        hands_->setText({});
        attempt(*this, [&] { countHands(text); });
    };
    connect(hands_, &Field::textChanged, this, takeChat, Qt::QueuedConnection);
    connect(&live, &LiveClass::changed, this, &ClassBar::refresh);
    connect(&phones, &Phones::changed, this, &ClassBar::refresh);
}

void ClassBar::countHands(const QString& text) {
    const Hands hands = live_.takeHands(text);
    window()->setFocus();
    if (text.trimmed().contains(u'\n'))
        showNotice(*this, hands.summary(), Tone::Done);
}

void ClassBar::refresh() {
    showControl(this, live_.isOn());
    if (!live_.isOn())
        return;
    status_->setFixedHeight(look_.px(2.1));
    status_->present(statusText(live_));
    address_->setText(phones_.isLocked() ? Text::tr("Locked") : phones_.address());
    address_->setVisible(phones_.isServing());
    hands_->setPlaceholderText(handsExample(live_.poll()));
    hands_->setSigns(4, 30);
    showControl(hands_, live_.activity() != nullptr);
}

} // namespace guesswork::live

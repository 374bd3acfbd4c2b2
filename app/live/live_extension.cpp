#include "live/live_extension.h"

#include "base/text.h"
#include "lessons/lessons_extension.h"
#include "live/class_words.h"
#include "live/views/class_bar.h"
#include "live/views/class_dialogs.h"
#include "live/views/class_page.h"
#include "live/views/join_page.h"
#include "stage/setup_bar.h"
#include "widgets/clipboard.h"
#include "widgets/menus.h"
#include "widgets/notice.h"

#include <QMenu>
#include <QMimeData>

namespace guesswork::live {

LiveExtension::LiveExtension(Host& host)
    : host_(host), live_(host.room, host.find<LessonsExtension>().player()),
      phones_(live_, host.language), marks_(host, live_) {
    const auto complain = [this](const QString& message) { showNotice(host_.window, message); };
    connect(&live_, &LiveClass::failed, this, complain);
    connect(&marks_, &ClassMarks::failed, this, complain);
    connect(&marks_, &ClassMarks::changed, this, &Extension::changed);
}

QString LiveExtension::serve(const QString& place) {
    phones_.serve(place.isEmpty() ? qEnvironmentVariable("GUESSWORK_LIVE") : place);
    live_.begin();
    live_.setJoining(true);
    return phones_.url();
}

void LiveExtension::invite() {
    live_.begin();
    if (phones_.isServing())
        live_.setJoining(!live_.isJoining());
    else
        serve({});
}

void LiveExtension::build(WindowContent& content) {
    phones_.followLanguage();
    content.setupBar().addTool(new Button(
        "liveClass", Text::tr("Live class"), [this] { invite(); }, Scale::Small));
    invitation_ = addKeys(content, {Qt::Key_F6}, Text::tr("Let phones join"), [this] { invite(); });
    invitation_->setAutoRepeat(false);
    bar_ = new ClassBar(host_.room, host_.look, live_, phones_,
                        [this](QMenu& menu) { fillClassMenu(menu); });
    content.addGuest(bar_, new ClassPage(live_, host_.look, host_.language, content));
    bar_->setVisible(live_.isOn());
    new JoinPage(host_.room, host_.look, live_, phones_, content);
}

void LiveExtension::fillMenu(Menu which, QMenu& menu) {
    if (which != Menu::Lessons || live_.isOn())
        return;
    menu.addSeparator();
    addCommand(menu, Text::tr("A live class without phones"), [this] { live_.begin(); });
}

void LiveExtension::fillClassMenu(QMenu& menu) {
    for (const LiveClass::Game game : LiveClass::games)
        addCommand(menu, titleOf(game), [this, game] { live_.start(game); });
    menu.addSeparator();
    Activity* activity = live_.activity();
    addCommand(menu, Text::tr("Vote again"), [this] {
        live_.lessons().backward();
    })->setEnabled(live_.poll() && activity->canReopen());
    addCommand(menu, Text::tr("Paste a chat"), [this] {
        readClipboard(host_.window, [this](const QMimeData* pasted) {
            attempt(*bar_, [&] {
                if (!pasted || pasted->text().trimmed().isEmpty())
                    refuseData(Text::tr("There is no text to paste. Copy the chat first."));
                bar_->countHands(pasted->text());
            });
        });
    })->setEnabled(activity != nullptr);
    menu.addSeparator();
    menu.addAction(invitation_);
    if (phones_.isServing()) {
        addChoice(menu, Text::tr("Lock the class"), phones_.isLocked(),
                  [this] { phones_.setLocked(!phones_.isLocked()); });
        addCommand(menu, Text::tr("Devices…"),
                   [this] { showDevices(host_.window, live_, phones_); });
        addCommand(menu, Text::tr("Use my phone as the clicker…"),
                   [this] { askForPairingCode(host_.window, phones_); });
        addCommand(menu, Text::tr("Save the marks…"), [this] {
            marks_.save();
        })->setEnabled(!marksOf(live_).students.empty());
    }
    menu.addSeparator();
    addCommand(menu, Text::tr("End the class"), [this] {
        marks_.whenSafe([this] {
            phones_.stop();
            live_.end();
        });
    });
}

} // namespace guesswork::live

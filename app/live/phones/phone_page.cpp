#include "live/phones/phone_page.h"

#include "base/files.h"
#include "base/text.h"
#include "lessons/web/page_parts.h"
#include "live/voices.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace guesswork::live {
namespace {

QJsonObject phoneWords(const Language& language) {
    return {
        {"language", Language::nativeName(language.code())},
        {"chooseLanguage", Text::tr("Language")},
        {"title", Text::tr("Live class")},
        {"joined", Text::tr("You are in.")},
        {"watch", Text::tr("Look at the big screen.")},
        {"send", Text::tr("Send")},
        {"sending", Text::tr("Sending…")},
        {"again", Text::tr("Discuss it, and vote again.")},
        {"pickChoice", Text::tr("Choose an answer first.")},
        {"typeFirst", Text::tr("Type an answer first.")},
        {"rubOut", Text::tr("Rub out")},
        {"right", Text::tr("That's right.")},
        {"wrong", Text::tr("Not this time.")},
        {"name", Text::tr("Your name, if you like. Only the teacher sees it.")},
        {"pair", Text::tr("I am the teacher")},
        {"pairing",
         Text::tr(
             "On the computer, choose Class → Use my phone as the clicker, and type this code:")},
        {"back", Text::tr("Go back")},
        {"forward", Text::tr("Go on")},
        {"connecting",
         Text::tr("Connecting… If this stays, check that you are on the class's Wi-Fi.")},
        {"ended", Text::tr("The class has ended.")},
        {"removed", Text::tr("The teacher has removed this device from the class.")},
        {"locked", Text::tr("The class is locked. Ask the teacher to let you in.")},
        {"full", Text::tr("The class is full.")},
        {"elsewhere", Text::tr("The class is open in another tab. Tap here to use this one.")},
    };
}

} // namespace

QByteArray phonePage(const QString& language) {
    QJsonObject words;
    for (const QString& code : Language::codes())
        inLanguage(code, [&](const Language& each) { words[code] = phoneWords(each); });
    const auto text = [](const char* name) { return QString::fromUtf8(readFile(name)); };
    return text(":/live/page.html")
        .arg(QString(language).replace(u'_', u'-'),
             colorRule(Theme::Light) + "@media (prefers-color-scheme: dark) { " +
                 colorRule(Theme::Dark) + "}\n" + text(":/homework/page.css") +
                 text(":/live/page.css"),
             QString::fromUtf8(QJsonDocument(words).toJson(QJsonDocument::Compact)),
             joinedModules({":/homework/elements.js", ":/homework/turns.js", ":/live/connection.js",
                            ":/live/asking.js", ":/live/phone.js"}))
        .toUtf8();
}

} // namespace guesswork::live

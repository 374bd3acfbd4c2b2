#pragma once

#include "app/window_driver.h"

#include "live/activities/own_games.h"
#include "live/activities/poll.h"
#include "live/live_extension.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QUuid>
#include <QWebSocket>

namespace guesswork {

/// Speaks as the page does, and keeps all that it is sent.
class FakePhone {
public:
    explicit FakePhone(QString url, QString language = "en")
        : url_(std::move(url)), language_(std::move(language)) {
        socket.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&socket, &QWebSocket::connected, &socket, [this] {
            write({{"hello", token}, {"languages", QJsonArray{language_}}});
        });
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket,
                         [this](const QString& text) {
                             if (text == u"{}")
                                 return;
                             heard += text;
                             last = QJsonDocument::fromJson(text.toUtf8()).object();
                         });
        QObject::connect(&heartbeat_, &QTimer::timeout, &socket, [this] {
            if (socket.isValid())
                socket.sendTextMessage("{}");
        });
        heartbeat_.start(std::chrono::seconds(4));
        connect();
    }
    ~FakePhone() { socket.disconnect(); }

    void connect() {
        last = {};
        socket.open(QUrl(QString(url_).replace("http:", "ws:")));
    }
    bool isCutOff() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    bool isIn() const { return last.contains("screen"); }
    QJsonValue screen(const char* key) const { return last["screen"][key]; }
    QJsonValue own(const char* key) const { return last["own"][key]; }
    bool isAsked() const { return screen("ask").isObject(); }
    bool isHeard() const { return own("seen").toInt() == number_ && !own("isThinking").toBool(); }

    /// Does not wait.
    void post(QJsonObject request) {
        request["number"] = ++number_;
        write(request);
    }
    void send(const QJsonObject& request) {
        post(request);
        waitUntil([this] { return isHeard(); }, "a reply");
    }
    QJsonObject answerOf(const QString& text) const {
        return {{"answer", text}, {"round", screen("ask")["round"]}, {"turn", own("turn").toInt()}};
    }
    void answer(const QString& text) {
        waitUntil([this] { return isAsked(); }, "a question");
        send(answerOf(text));
    }

    QString token = QUuid::createUuid().toString();
    QWebSocket socket;
    QString heard;
    QJsonObject last;

private:
    void write(const QJsonObject& message) {
        socket.sendTextMessage(QString::fromUtf8(QJsonDocument(message).toJson()));
    }

    QString url_;
    QString language_;
    int number_ = 0;
    QTimer heartbeat_;
};

/// The window, with a class on this machine's own address.
class ClassDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// As the teacher does: one button, and the clicker once all are in.
    void gather(int students) {
        click("liveClass");
        while (std::ssize(phones) < students)
            phones.push_back(std::make_unique<FakePhone>(url()));
        waitUntil([this] { return std::ranges::all_of(phones, &FakePhone::isIn); }, "a full class");
        goOn();
    }
    FakePhone& join(const QString& spoken = "en") {
        phones.push_back(std::make_unique<FakePhone>(url(), spoken));
        waitUntil([this] { return !phones.back()->last.isEmpty(); }, "a welcome");
        return *phones.back();
    }
    /// Presses the clicker, and waits until the phones have all that was sent.
    void goOn(Qt::Key key = Qt::Key_PageDown) {
        press(key);
        catchUp();
    }
    void catchUp() {
        settle();
        for (const auto& each : phones) {
            bool answered = false;
            const QObject waiter;
            QObject::connect(&each->socket, &QWebSocket::pong, &waiter, [&] { answered = true; });
            each->socket.ping();
            waitUntil([&] { return answered || each->isCutOff(); }, "a pong");
        }
    }
    /// One for each phone, from the first.
    void answer(const QStringList& answers) {
        for (qsizetype index = 0; index < answers.size(); ++index)
            phone(index).answer(answers[index]);
        settle();
    }
    void teach(const QString& path = PROJECT_DIR "/tests/live/live.guesswork") {
        lessonFiles.open(path);
        settle();
    }

    FakePhone& phone(qsizetype index) const { return *phones.at(static_cast<std::size_t>(index)); }
    QString url() const { return extension.phones().url(); }
    QString status() const { return spoken("classStatus"); }
    QString spread() const { return find("classPage").accessibleDescription(); }

    live::LiveExtension& extension = window.host().find<live::LiveExtension>();
    live::LiveClass& live = extension.liveClass();
    std::vector<std::unique_ptr<FakePhone>> phones;
};

} // namespace guesswork

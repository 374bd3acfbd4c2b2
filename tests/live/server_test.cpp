#include <QTest>

#include "class_driver.h"

#include "cli/subcommands.h"
#include "command/call.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace guesswork;

namespace {

std::unique_ptr<QTcpSocket> dial(const QUrl& url) {
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(url.host(), static_cast<quint16>(url.port()));
    waitUntil([&] { return socket->state() == QAbstractSocket::ConnectedState; }, "a connection");
    return socket;
}

QByteArray fetch(const QUrl& url, const QString& path) {
    const auto socket = dial(url);
    socket->write("GET " + path.toUtf8() + " HTTP/1.1\r\nHost: x\r\n\r\n");
    QByteArray reply;
    waitUntil([&] {
        reply += socket->readAll();
        return reply.contains("</html>") || (reply.contains(" 404 ") && reply.endsWith("\r\n\r\n"));
    });
    return reply;
}

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCodeIsServed() {
        ClassDriver ui;
        ui.teach();
        ui.gather(0);
        const QUrl url(ui.url());
        const QByteArray page = fetch(url, url.path().toLower() + '/');
        QVERIFY(page.startsWith("HTTP/1.1 200") && page.size() < 200'000);
        QVERIFY(!page.contains("LATE") && !page.contains("PRIVATE"));
        for (const QString& path : {QString("/"), url.path() + 'A', url.path().chopped(1)})
            QVERIFY(fetch(url, path).startsWith("HTTP/1.1 404"));
        const FakePhone stranger(ui.url() + 'A');
        waitUntil([&] { return stranger.isCutOff(); });
        QCOMPARE(stranger.heard, "");
        ui.command("classMenu", {"End the class"});
        ui.click("liveClass");
        QVERIFY(QUrl(ui.url()).path() != url.path());
    }

    void whatIsBadIsCutOffAndTheClassGoesOn() {
        ClassDriver ui;
        ui.teach();
        ui.gather(1);
        const auto idle = dial(ui.url());
        const auto endless = dial(ui.url());
        endless->write("POST / HTTP/1.1\r\nContent-Length: 900000000\r\n\r\n" +
                       QByteArray(100'000, 'x'));
        const std::function<void(QWebSocket&)> misdeeds[] = {
            [](QWebSocket& socket) { socket.sendTextMessage("not JSON"); },
            [](QWebSocket& socket) { socket.sendTextMessage("[1]"); },
            [](QWebSocket& socket) { socket.sendBinaryMessage("{}"); },
            [](QWebSocket& socket) { socket.sendTextMessage("{}" + QString(4096, ' ')); },
            [](QWebSocket& socket) {
                for (int sent = 0; sent < 100; ++sent)
                    socket.sendTextMessage("{}");
            }};
        for (const auto& misdeed : misdeeds) {
            FakePhone& phone = ui.join();
            phone.send({{"answer", 5},
                        {"round", "x"},
                        {"languages", QJsonArray{1, "", "xx"}},
                        {"name", 1}});
            misdeed(phone.socket);
            waitUntil([&] { return phone.isCutOff(); }, "a cut");
        }
        ui.answer({"B"});
        QCOMPARE(ui.live.activity()->answered(), 1);
        waitUntil([&] { return ui.live.present() == 1; });
        for (const QTcpSocket* socket : {idle.get(), endless.get()})
            waitUntil([&] { return socket->state() == QAbstractSocket::UnconnectedState; });
        QVERIFY(!ui.phone(0).isCutOff());
    }

    void aSecondTabIsTheSameStudent() {
        ClassDriver ui;
        ui.teach();
        ui.gather(1);
        ui.answer({"A"});
        FakePhone tab(ui.url());
        tab.token = ui.phone(0).token;
        waitUntil([&] { return tab.isIn() && ui.phone(0).isCutOff(); });
        QCOMPARE(ui.phone(0).last["end"], "elsewhere");
        tab.answer("B");
        ui.goOn();
        QCOMPARE(ui.spread(), "A: 1");
    }

    void everyAnswerOfALargeClassCountsOnce() {
        constexpr int students = 300;
        ClassDriver ui;
        ui.teach();
        ui.gather(students);
        for (int index = 0; index < students; ++index)
            for (const char* answer : {index % 3 == 0 ? "A" : "B", "C"})
                ui.phone(index).post(ui.phone(index).answerOf(answer));
        waitUntil([&] { return std::ranges::all_of(ui.phones, &FakePhone::isHeard); });
        ui.press(Qt::Key_PageDown);
        QCOMPARE(ui.spread(), "A: 100, B: 200");
    }

    void theClassHasALimit() {
        ClassDriver ui;
        ui.gather(0);
        for (int student = 0; student < live::mostStudents; ++student) {
            const FakePhone phone(ui.url());
            waitUntil([&] { return std::ssize(ui.live.students()) > student; });
        }
        QCOMPARE(ui.join().last["end"], "full");
    }

    void aBadAddressIsRefusedWithItsCause() {
        ClassDriver ui;
        const auto failureAt = [&](const QString& place) {
            try {
                return ui.extension.serve(place);
            } catch (const Failure& failure) {
                return failure.message();
            }
        };
        QTcpServer taken;
        taken.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        COMPARE_HAS(failureAt("127.0.0.1:" + QString::number(taken.serverPort())),
                    "already in use");
        for (const char* place : {"127.0.0.1", "127.0.0.1:70000", "127.0.0.1:x", "nowhere:80"})
            COMPARE_HAS(failureAt(place), "is not an address and a port");
        QVERIFY(!ui.live.isOn());
        COMPARE_HAS(failureAt("localhost:0"), "http://127.0.0.1:");
    }

    void theOptionsValueMayBeLeftOut() {
        const auto read = [](const QStringList& words) {
            const Call call(words, catalogueOf(allFeatures()));
            call.check();
            return call.has("live") ? call.text("live") + '|' + call.file() : QString();
        };
        QCOMPARE(read({"--live"}), "|");
        QCOMPARE(read({"--live", "--present"}), "|");
        QCOMPARE(read({"--live", "C:\\a.guesswork"}), "|C:\\a.guesswork");
        QCOMPARE(read({"--live", ":8000", "a.guesswork"}), ":8000|a.guesswork");
        QCOMPARE(read({"a.guesswork", "--live=127.0.0.1:0"}), "127.0.0.1:0|a.guesswork");
    }
};

QTEST_MAIN(ServerTest)
#include "server_test.moc"

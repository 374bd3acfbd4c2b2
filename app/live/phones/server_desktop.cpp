#include "live/phones/server.h"

#include "base/failure.h"
#include "base/text.h"

#include <QAbstractHttpServer>
#include <QDeadlineTimer>
#include <QHttpServerRequest>
#include <QHttpServerResponder>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>
#include <QWebSocket>

#include <map>

using namespace std::chrono_literals;

namespace guesswork::live {
namespace {

/// For a page to load, or a phone to be let in.
constexpr auto timeToJoin = 10s;
/// A page that is awake speaks every few seconds.
constexpr auto timeToSpeak = 60s;
/// Systems commonly allow a program 1,024 open files.
constexpr std::size_t mostConnections = 900;

/// A connection that holds little of what it is sent, and little of what it does not collect.
class Wire : public QTcpSocket {
public:
    explicit Wire(QObject* parent) : QTcpSocket(parent) {
        // Qt keeps a request in this buffer until it is whole, so a huge one never is.
        setReadBufferSize(qint64{4} * mostMessageBytes);
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        constexpr qint64 mostUnsent = 250'000;
        if (bytesToWrite() < mostUnsent)
            return QTcpSocket::writeData(data, size);
        QMetaObject::invokeMethod(this, &QTcpSocket::abort, Qt::QueuedConnection);
        return size;
    }
};

class Door : public QTcpServer {
public:
    std::function<QTcpSocket*(qintptr)> open;

protected:
    void incomingConnection(qintptr descriptor) override { addPendingConnection(open(descriptor)); }
};

/// Lives on the server's thread.
class Hub : public QAbstractHttpServer {
public:
    Hub(QString code, QByteArray page, Server::Events events)
        : code_(std::move(code)), page_(std::move(page)), events_(std::move(events)) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        addWebSocketUpgradeVerifier(this, [this](const QHttpServerRequest& request) {
            return hasCode(request) ? QHttpServerWebSocketUpgradeResponse::accept()
                                    : QHttpServerWebSocketUpgradeResponse::passToNext();
        });
#endif
        connect(this, &QAbstractHttpServer::newWebSocketConnection, this, [this] {
            while (auto socket = nextPendingWebSocketConnection())
                upgrade(socket.release());
        });
        connect(&sweeper_, &QTimer::timeout, this, &Hub::sweep);
        sweeper_.start(1s);
    }
    ~Hub() override {
        for (const auto& [link, peer] : peers_)
            cutOff(peer);
    }

    /// Returns the port, or else why there is none.
    std::pair<int, QString> open(const QString& address, int port) {
        auto door = std::make_unique<Door>();
        door->open = [this](qintptr descriptor) { return accept(descriptor); };
        door->setProxy(QNetworkProxy::NoProxy);
        door->setListenBacklogSize(2 * mostStudents);
        // Qt would take an address that it cannot read for all of the machine's.
        if (QHostAddress(address).isNull())
            return {0, Text::tr("no such address")};
        if (!door->listen(QHostAddress(address), static_cast<quint16>(port)))
            return {0, door->errorString()};
        if (door_)
            door_->close();
        door_ = door.release();
        bind(door_);
        return {door_->serverPort(), {}};
    }

    void send(const Letter& letter) {
        const auto found = peers_.find(letter.link);
        if (found == peers_.end() || !found->second.socket)
            return;
        Peer& peer = found->second;
        if (!std::exchange(peer.isAdmitted, true))
            peer.patience.setRemainingTime(timeToSpeak);
        peer.socket->sendTextMessage(QString::fromUtf8(letter.json));
        if (letter.isLast)
            peer.socket->close();
    }

protected:
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    bool handleRequest(const QHttpServerRequest& request, QTcpSocket* socket) override {
        QHttpServerResponder responder = makeResponder(request, socket);
        return serve(request, responder);
    }
    void missingHandler(const QHttpServerRequest& request, QTcpSocket* socket) override {
        makeResponder(request, socket).write(QHttpServerResponder::StatusCode::NotFound);
    }
#else
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    using Unanswered = QHttpServerResponder&&;
#else
    using Unanswered = QHttpServerResponder&;
#endif
    bool handleRequest(const QHttpServerRequest& request,
                       QHttpServerResponder& responder) override {
        return serve(request, responder);
    }
    void missingHandler(const QHttpServerRequest& /*request*/, Unanswered responder) override {
        responder.write(QHttpServerResponder::StatusCode::NotFound);
    }
#endif

private:
    struct Peer {
        QPointer<QTcpSocket> wire;
        QPointer<QWebSocket> socket = {};
        bool isAdmitted = false;
        QDeadlineTimer patience{timeToJoin};
        QDeadlineTimer second = {}; ///< the one in which its messages are counted
        int messages = 0;
    };

    bool hasCode(const QHttpServerRequest& request) const {
        return request.method() == QHttpServerRequest::Method::Get &&
               request.url().path().remove(u'/').compare(code_, Qt::CaseInsensitive) == 0;
    }

    bool serve(const QHttpServerRequest& request, QHttpServerResponder& responder) const {
        // Before Qt 6.8 a WebSocket is asked about here too, and must be sent nothing.
        if (hasCode(request) && request.value("Upgrade").toLower() != "websocket")
            responder.write(page_, "text/html; charset=utf-8");
        return hasCode(request);
    }

    static void cutOff(const Peer& peer) {
        if (peer.wire)
            peer.wire->abort();
    }

    QTcpSocket* accept(qintptr descriptor) {
        if (peers_.size() >= mostConnections)
            makeRoom();
        auto* wire = new Wire(this);
        wire->setSocketDescriptor(descriptor);
        wire->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        peers_.emplace(++links_, Peer{wire});
        return wire;
    }

    /// Of the device that keeps the most connections waiting, the oldest goes.
    void makeRoom() {
        sweep();
        QHash<QHostAddress, QList<Link>> waiting;
        for (const auto& [link, peer] : peers_)
            if (!peer.isAdmitted)
                waiting[peer.wire->peerAddress()] << link;
        const auto most = std::max_element(
            waiting.cbegin(), waiting.cend(),
            [](const auto& one, const auto& other) { return one.size() < other.size(); });
        if (peers_.size() >= mostConnections && most != waiting.cend())
            cutOff(peers_.extract(most->front()).mapped());
    }

    void sweep() {
        for (const auto& [link, peer] : peers_)
            if (peer.patience.hasExpired())
                cutOff(peer);
        std::erase_if(peers_, [](const auto& each) {
            const QTcpSocket* wire = each.second.wire;
            return !wire || wire->state() == QAbstractSocket::UnconnectedState;
        });
    }

    void upgrade(QWebSocket* socket) {
        socket->setParent(this);
        const auto found = std::ranges::find_if(peers_, [socket](const auto& each) {
            const QTcpSocket* wire = each.second.wire;
            return wire && wire->peerPort() == socket->peerPort() &&
                   wire->peerAddress() == socket->peerAddress();
        });
        if (found == peers_.end())
            return socket->deleteLater();
        const Link link = found->first;
        found->second.socket = socket;
        socket->setMaxAllowedIncomingFrameSize(mostMessageBytes);
        socket->setMaxAllowedIncomingMessageSize(mostMessageBytes);
        connect(socket, &QWebSocket::textMessageReceived, this,
                [this, link](const QString& text) { hear(link, text); });
        connect(socket, &QWebSocket::binaryMessageReceived, this, [this, link] { hear(link, {}); });
        connect(socket, &QWebSocket::disconnected, this, [this, link, socket] {
            socket->deleteLater();
            events_.left(link);
        });
    }

    void hear(Link link, const QString& text) {
        const auto found = peers_.find(link);
        if (found == peers_.end())
            return;
        Peer& peer = found->second;
        if (peer.second.hasExpired()) {
            peer.second.setRemainingTime(1s);
            peer.messages = 0;
        }
        const QJsonDocument message = QJsonDocument::fromJson(text.toUtf8());
        if (++peer.messages > mostMessagesPerSecond || !message.isObject())
            return cutOff(peer);
        if (peer.isAdmitted)
            peer.patience.setRemainingTime(timeToSpeak);
        // An empty message asks whether the line still stands.
        if (!message.object().isEmpty())
            events_.heard(link, message.object());
        else if (peer.isAdmitted)
            peer.socket->sendTextMessage(QStringLiteral("{}"));
    }

    QString code_;
    QByteArray page_;
    Server::Events events_;
    Door* door_ = nullptr;
    Link links_ = 0;
    std::map<Link, Peer> peers_;
    QTimer sweeper_;
};

class ThreadedServer : public Server {
public:
    ThreadedServer(const QString& code, const QByteArray& page, Events events)
        : events_(std::move(events)) {
        there_.moveToThread(&thread_);
        thread_.start();
        const Events passedOn{
            [this](Link link, const QJsonObject& message) {
                QMetaObject::invokeMethod(&here_, [=, this] { events_.heard(link, message); });
            },
            [this](Link link) {
                QMetaObject::invokeMethod(&here_, [=, this] { events_.left(link); });
            }};
        await([&] { hub_ = std::make_unique<Hub>(code, page, passedOn); });
    }
    ~ThreadedServer() override {
        await([this] { hub_.reset(); });
        thread_.quit();
        thread_.wait();
    }

    int listen(const QString& address, int port) override {
        std::pair<int, QString> opened;
        await([&] { opened = hub_->open(address, port); });
        if (opened.first == 0)
            refuseData(
                Text::tr(
                    "The class cannot be served at %1:%2 (%3). Choose another address or port.")
                    .arg(address, QString::number(port), opened.second));
        return opened.first;
    }

    void send(std::vector<Letter> letters) override {
        QMetaObject::invokeMethod(&there_, [this, all = std::move(letters)] {
            for (const Letter& letter : all)
                hub_->send(letter);
        });
    }

private:
    /// The server's thread never waits for anything, so this takes no time.
    void await(const std::function<void()>& work) {
        QMetaObject::invokeMethod(&there_, work, Qt::BlockingQueuedConnection);
    }

    Events events_;
    QThread thread_;
    QObject here_;
    QObject there_;
    std::unique_ptr<Hub> hub_;
};

} // namespace

std::unique_ptr<Server> Server::start(const QString& code, const QByteArray& page, Events events) {
    return std::make_unique<ThreadedServer>(code, page, std::move(events));
}

} // namespace guesswork::live

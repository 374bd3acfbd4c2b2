#pragma once

#include <QImage>
#include <QJsonObject>

#include <functional>
#include <memory>
#include <vector>

// All that a live class asks of the network. A browser has none of it.
namespace guesswork::live {

constexpr int mostStudents = 500;
constexpr int mostMessageBytes = 4096;
constexpr int mostMessagesPerSecond = 20;

/// Names one connection, and never another.
using Link = qint64;

struct Letter {
    Link link = 0;
    QByteArray json;
    bool isLast = false; ///< the connection is closed after it
};

/// Serves one page and its WebSockets under /CODE, on a thread of its own. It cuts off whatever is
/// too large, too frequent, no JSON object or silent, and soon any link that is sent no letter.
class Server {
public:
    /// Both are called on the thread that started the server, and never once it is destroyed.
    struct Events {
        std::function<void(Link, const QJsonObject&)> heard;
        std::function<void(Link)> left;
    };

    /// Throws Failure in a browser.
    static std::unique_ptr<Server> start(const QString& code, const QByteArray& page,
                                         Events events);
    virtual ~Server() = default;

    /// In place of any earlier address, whose connections go on. Port 0 is any free one. Returns
    /// the port. Throws Failure.
    virtual int listen(const QString& address, int port) = 0;
    virtual void send(std::vector<Letter> letters) = 0;
};

struct Network {
    QString name;
    QString address;
    bool operator==(const Network&) const = default;
};

/// The one that a class is likeliest to share comes first.
std::vector<Network> networks();

/// A pixel to each module, with the white margin that scanners need.
QImage qrCodeOf(const QString& text);

} // namespace guesswork::live

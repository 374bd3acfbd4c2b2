#pragma once

#include "live/live_class.h"
#include "live/phones/server.h"

namespace guesswork::live {

class Voices;

/// Lets phones into the class, takes what they send, and keeps each in step with the projector.
class Phones : public QObject {
    Q_OBJECT

public:
    Phones(LiveClass& live, const Language& language);
    ~Phones() override;

    /// `place` is ADDRESS:PORT; a part that is left out is chosen. Throws Failure.
    void serve(const QString& place);
    /// Tells the phones that the class has ended.
    void stop();
    bool isServing() const { return server_ != nullptr; }
    bool isBusy() const { return due_.isActive(); }
    /// Call it when the window has changed its language.
    void followLanguage();

    /// As it is typed: "192.168.1.20:8000/K7QM4X".
    QString address() const;
    QString url() const { return "http://" + address(); }
    /// Those to choose from; none where an address was given.
    const std::vector<Network>& networks() const { return networks_; }
    const QString& host() const { return host_; }
    bool lacksNetwork() const { return choosesHost_ && networks_.empty(); }
    /// Throws Failure.
    void moveTo(const QString& host);

    /// Those who are in can still come back.
    bool isLocked() const { return locked_; }
    void setLocked(bool locked);
    void remove(StudentId student);
    /// Takes the code that a phone shows, which makes it the teacher's. Throws Failure.
    void pair(const QString& code);

signals:
    /// The address or the lock.
    void changed();

private:
    struct Device {
        Link link = 0; ///< 0 while it is away
        QString language;
        double seen = 0; ///< the number of its last message
        QString refusal; ///< of that message
        QString pairingCode;
        bool isTeachers = false;
        bool isRemoved = false;
        bool isOutdated = true;
        QByteArray sent;
    };

    void watchNetworks();
    void hear(Link link, const QJsonObject& message);
    void greet(Link link, const QJsonObject& hello);
    void obey(StudentId id, const QJsonObject& message);
    void dismiss(Link link, const QString& reason);
    void leave(Link link);
    void setPresent(StudentId id, bool present);
    void outdate(StudentId id);
    void publish();

    LiveClass& live_;
    const Language& language_;
    std::unique_ptr<Voices> voices_;
    std::unique_ptr<Server> server_;
    QString code_;
    QString host_;
    int port_ = 0;
    bool choosesHost_ = false;
    std::vector<Network> networks_;
    bool locked_ = false;
    std::map<QString, StudentId> tokens_; ///< each page draws one, and keeps it
    std::map<StudentId, Device> devices_;
    std::map<Link, StudentId> links_;
    std::map<QString, QByteArray> screens_; ///< by language, until the projector changes
    QTimer due_;
    QTimer watch_;
};

} // namespace guesswork::live

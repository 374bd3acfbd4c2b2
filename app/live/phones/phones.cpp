#include "live/phones/phones.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "live/phones/phone_page.h"
#include "live/phones/phone_screen.h"
#include "live/voices.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace guesswork::live {
namespace {

constexpr int usualPort = 8000;
constexpr QLatin1String ownMachine("127.0.0.1");

QString drawCode(QStringView signs) {
    constexpr int length = 6;
    QString code;
    while (code.size() < length)
        code += signs[QRandomGenerator::system()->bounded(static_cast<int>(signs.size()))];
    return code;
}

/// The first of a browser's languages that the program has.
QString languageAmong(const QJsonValue& wanted, const QString& otherwise) {
    for (const auto& name : wanted.toArray()) {
        try {
            return Language::resolve(name.toString(otherwise));
        } catch (const Failure&) {
            continue;
        }
    }
    return otherwise;
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

Phones::Phones(LiveClass& live, const Language& language) : live_(live), language_(language) {
    // A moment after a step, so that the projector is painted first.
    due_.setSingleShot(true);
    due_.setInterval(30ms);
    connect(&due_, &QTimer::timeout, this, &Phones::publish);
    watch_.setInterval(3s);
    connect(&watch_, &QTimer::timeout, this, &Phones::watchNetworks);
    connect(&live, &LiveClass::outdated, this, &Phones::outdate);
}

Phones::~Phones() {
    stop();
}

void Phones::serve(const QString& place) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:(localhost|[\d.]*|\[[\w:]+\]):(\d{1,5}))?$)"));
    const QRegularExpressionMatch parts = form.match(place.trimmed());
    constexpr int lastPort = 65535;
    if (!parts.hasMatch() || parts.captured(2).toInt() > lastPort)
        refuseCall(Text::tr("“%1” is not an address and a port, such as 192.168.1.20:8000.")
                       .arg(excerpt(place)));
    QString given = parts.captured(1).remove(u'[').remove(u']').replace("localhost", ownMachine);
    choosesHost_ = given.isEmpty();
    const std::vector<Network> all = live::networks();
    networks_ = choosesHost_ ? all : std::vector<Network>();
    const QString likely = all.empty() ? ownMachine : all.front().address;
    host_ = choosesHost_ || given == u"0.0.0.0" ? likely : given;
    // No two of these look alike from the back row.
    code_ = drawCode(u"ACDEFHJKMNPQRTUVWXY3479");
    auto voices = std::make_unique<Voices>();
    auto server =
        Server::start(code_, phonePage(language_.code()),
                      {[this](Link link, const QJsonObject& message) { hear(link, message); },
                       [this](Link link) { leave(link); }});
    const QString address = choosesHost_ ? host_ : given;
    try {
        port_ =
            server->listen(address, parts.hasCaptured(2) ? parts.captured(2).toInt() : usualPort);
    } catch (const Failure&) {
        if (parts.hasCaptured(2))
            throw;
        port_ = server->listen(address, 0);
    }
    voices_ = std::move(voices);
    server_ = std::move(server);
    if (choosesHost_)
        watch_.start();
    emit changed();
}

void Phones::stop() {
    if (!server_)
        return;
    while (!links_.empty())
        dismiss(links_.begin()->first, "ended");
    server_.reset();
    voices_.reset();
    tokens_.clear();
    devices_.clear();
    screens_.clear();
    locked_ = false;
    due_.stop();
    watch_.stop();
}

void Phones::followLanguage() {
    if (voices_)
        voices_->comeFirst();
}

QString Phones::address() const {
    return QStringLiteral("%1:%2/%3")
        .arg(host_.contains(u':') ? u'[' + host_ + u']' : host_, QString::number(port_), code_);
}

void Phones::moveTo(const QString& host) {
    if (host == host_)
        return;
    port_ = server_->listen(host, port_);
    host_ = host;
    emit changed();
}

// A teacher who finds that nobody can join turns on a hotspot, and should then see its address.
void Phones::watchNetworks() {
    if (!live_.isJoining())
        return;
    const std::vector<Network> before = std::exchange(networks_, live::networks());
    if (before == networks_)
        return;
    try {
        if (!networks_.empty() &&
            (tokens_.empty() || std::ranges::count(networks_, host_, &Network::address) == 0))
            moveTo(networks_.front().address);
    } catch (const Failure& failure) {
        emit live_.failed(failure.message());
    }
    emit changed();
}

void Phones::setLocked(bool locked) {
    locked_ = locked;
    emit changed();
}

void Phones::remove(StudentId student) {
    Device& device = devices_.at(student);
    device.isRemoved = true;
    device.pairingCode.clear();
    dismiss(device.link, "removed");
    live_.remove(student);
}

void Phones::pair(const QString& code) {
    const QString typed = plainForm(code).remove(u' ');
    const auto shows = [&](const auto& each) { return each.second.pairingCode == typed; };
    if (typed.isEmpty() || std::ranges::count_if(devices_, shows) != 1)
        refuseCall(Text::tr("No phone shows that code. Look at your phone, and type it again."));
    auto& [id, device] = *std::ranges::find_if(devices_, shows);
    device.isTeachers = true;
    device.pairingCode.clear();
    live_.remove(id);
}

void Phones::dismiss(Link link, const QString& reason) {
    server_->send({{link, compactJson({{"end", reason}}), true}});
    leave(link);
}

void Phones::leave(Link link) {
    if (const auto left = links_.extract(link)) {
        devices_.at(left.mapped()).link = 0;
        setPresent(left.mapped(), false);
    }
}

void Phones::setPresent(StudentId id, bool present) {
    if (const auto student = live_.students().find(id); student != live_.students().end())
        live_.setStudent(id, {student->second.name, present});
}

void Phones::hear(Link link, const QJsonObject& message) {
    if (!links_.contains(link))
        return greet(link, message);
    const StudentId id = links_.at(link);
    Device& device = devices_.at(id);
    device.seen = message["number"].toDouble();
    device.refusal.clear();
    outdate(id);
    obey(id, message);
}

void Phones::greet(Link link, const QJsonObject& hello) {
    constexpr Range tokenLengths{16, 64};
    const QString token = hello["hello"].toString();
    if (!tokenLengths.contains(token.size()))
        return dismiss(link, "refused");
    if (!tokens_.contains(token)) {
        if (locked_ || std::ssize(live_.students()) >= mostStudents)
            return dismiss(link, locked_ ? "locked" : "full");
        const StudentId id = static_cast<StudentId>(tokens_.size()) + 1;
        tokens_[token] = id;
        live_.setStudent(id, {});
    }
    const StudentId id = tokens_.at(token);
    Device& device = devices_[id];
    if (device.isRemoved)
        return dismiss(link, "removed");
    if (device.link != 0)
        dismiss(device.link, "elsewhere");
    device.link = link;
    device.language = languageAmong(hello["languages"], language_.code());
    device.sent.clear();
    links_[link] = id;
    setPresent(id, true);
    outdate(id);
}

void Phones::obey(StudentId id, const QJsonObject& message) {
    Device& device = devices_.at(id);
    device.language = languageAmong(message["languages"], device.language);
    if (device.isTeachers) {
        try {
            if (message["forward"].isBool())
                message["forward"].toBool() ? live_.lessons().forward()
                                            : live_.lessons().backward();
            if (const auto game = static_cast<std::size_t>(message["start"].toInt(-1));
                game < LiveClass::games.size())
                live_.start(LiveClass::games[game]);
        } catch (const Failure& failure) {
            device.refusal = failure.message();
        }
        return;
    }
    constexpr qsizetype longestName = 60;
    if (message["name"].isString())
        live_.setStudent(id, {plainName(message["name"].toString().left(longestName)), true});
    if (message["pair"].toBool() && device.pairingCode.isEmpty())
        device.pairingCode = drawCode(u"0123456789");
    if (!message["answer"].isString())
        return;
    inLanguage(device.language, [&](const Language&) {
        try {
            live_.take(id, message["round"].toInteger(-1), message["answer"].toString(),
                       message["turn"].toInteger());
        } catch (const Failure& failure) {
            device.refusal = failure.message();
        }
    });
}

void Phones::outdate(StudentId id) {
    if (!server_)
        return;
    if (id == 0) {
        screens_.clear();
        for (auto& [each, device] : devices_)
            device.isOutdated = true;
    } else if (devices_.contains(id)) {
        devices_.at(id).isOutdated = true;
    }
    if (!due_.isActive())
        due_.start();
}

void Phones::publish() {
    live_.follow();
    std::vector<Letter> letters;
    for (auto& [each, state] : devices_) {
        // The teacher's phone counts the answers, so any of them outdates it.
        if (!(std::exchange(state.isOutdated, false) || state.isTeachers) || state.link == 0)
            continue;
        inLanguage(state.language, [&, id = each, &device = state](const Language& language) {
            QByteArray& screen = screens_[device.language];
            if (screen.isEmpty())
                screen = compactJson(screenJson(live_, language));
            QJsonObject own =
                device.isTeachers ? teacherJson(live_, language) : studentJson(live_, id, language);
            own["seen"] = device.seen;
            own["refusal"] = device.refusal;
            own["pairingCode"] = device.pairingCode;
            const QByteArray json = "{\"screen\":" + screen + ",\"own\":" + compactJson(own) + '}';
            if (std::exchange(device.sent, json) != json)
                letters.push_back({device.link, json});
        });
    }
    server_->send(std::move(letters));
}

} // namespace guesswork::live

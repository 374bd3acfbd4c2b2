#include "live/phones/server.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <map>
#include <qrcodegen.hpp>

namespace guesswork::live {
namespace {

/// Lowest for the likeliest.
int rankOf(const QNetworkInterface& card, const QHostAddress& address) {
    static const QRegularExpression unreal(
        QStringLiteral(
            "^(docker|br-|veth|virbr|lx[cd]|tun|tap|wg|zt)|vm(net|ware)|vbox|virtual|tailscale|vpn"),
        QRegularExpression::CaseInsensitiveOption);
    // Windows and NetworkManager give their hotspots these addresses.
    if (address == QHostAddress("192.168.137.1") || address == QHostAddress("10.42.0.1"))
        return 0;
    if (address.isLinkLocal())
        return 4;
    if (card.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
        card.humanReadableName().contains(unreal))
        return 3;
    return card.type() == QNetworkInterface::Wifi ? 1 : 2;
}

} // namespace

std::vector<Network> networks() {
    std::multimap<int, Network> ranked;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            if (card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                ranked.emplace(rankOf(card, entry.ip()),
                               Network{card.humanReadableName(), entry.ip().toString()});
    std::vector<Network> all;
    all.reserve(ranked.size());
    for (const auto& [rank, network] : ranked)
        all.push_back(network);
    return all;
}

QImage qrCodeOf(const QString& text) {
    constexpr int margin = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    QImage image(QSize(1, 1) * (code.getSize() + 2 * margin), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y,
                                code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
    return image;
}

} // namespace guesswork::live

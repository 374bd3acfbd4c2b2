#include "live/phones/server.h"

#include "base/failure.h"
#include "base/text.h"

namespace guesswork::live {

std::unique_ptr<Server> Server::start(const QString& /*code*/, const QByteArray& /*page*/,
                                      Events /*events*/) {
    refuseCall(Text::tr(
        "A page in a browser cannot serve phones; the installed program can. Here, type a show of hands or paste a chat."));
}

std::vector<Network> networks() {
    return {};
}

QImage qrCodeOf(const QString& /*text*/) {
    return {};
}

} // namespace guesswork::live

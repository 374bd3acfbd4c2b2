#include "base/encoding.h"

#include <QStringDecoder>

namespace guesswork {

std::optional<DecodedText> decodeAs(const QString& encoding, const QByteArray& bytes) {
    QStringDecoder decoder(encoding.toUtf8().constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return {};
    const QString text = decoder(bytes);
    return DecodedText{text, decoder.hasError()};
}

} // namespace guesswork

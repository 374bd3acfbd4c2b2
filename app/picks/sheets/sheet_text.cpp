#include "picks/sheets/sheet_text.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"

#include <QStringDecoder>

namespace guesswork {
namespace {

std::optional<DecodedText> decode(const QString& encoding, const QByteArray& bytes) {
    const auto own = encoding.isEmpty()
                         ? QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8)
                         : QStringDecoder::encodingForName(encoding.toUtf8().constData());
    if (!own)
        return decodeAs(encoding, bytes);
    QStringDecoder decoder(*own, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return DecodedText{text, decoder.hasError()};
}

} // namespace

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && decode(name, {});
}

DecodedText decodeText(const QString& name, const QByteArray& bytes, const QString& encoding) {
    const auto decoded = decode(encoding, bytes);
    if (!decoded)
        refuseCall(Text::tr("“%1” is not a known encoding. Use one such as: %2.")
                       .arg(excerpt(encoding), "utf-8 utf-16le gbk big5 windows-1252"));
    if (decoded->text.contains(QChar::Null))
        refuseFormat(name);
    return *decoded;
}

void refuseFormat(const QString& name) {
    refuseData(
        Text::tr(
            "“%1” cannot be read as text or as an .xlsx workbook. In your spreadsheet, save it as .xlsx or CSV, with no password.")
            .arg(name));
}

} // namespace guesswork

#include "base/encoding.h"

#include "base/web_page.h"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(emscripten::EM_VAL, decodeInPage, (emscripten::EM_VAL encoding, emscripten::EM_VAL bytes), {
    try {
        return Emval.toHandle(new TextDecoder(Emval.toValue(encoding)).decode(Emval.toValue(bytes)));
    } catch (unknownEncoding) {
        return Emval.toHandle(null);
    }
})
// clang-format on

namespace guesswork {

std::optional<DecodedText> decodeAs(const QString& encoding, const QByteArray& bytes) {
    const auto decoded = web::Value::take_ownership(
        decodeInPage(web::fromText(encoding).as_handle(), web::fromBytes(bytes).as_handle()));
    if (decoded.isNull())
        return {};
    const QString text = web::toText(decoded);
    return DecodedText{text, text.contains(QChar::ReplacementCharacter)};
}

} // namespace guesswork

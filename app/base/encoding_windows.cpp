#include "base/encoding.h"

#include <QHash>

#include <windows.h>

namespace guesswork {
namespace {

/// 0 for an unknown name.
UINT codePageOf(const QString& encoding) {
    // Wine lacks GB 18030, and GBK is the part of it that spreadsheets write.
    const UINT gb18030 = IsValidCodePage(54936) ? 54936 : 936;
    const QHash<QString, UINT> named{{"gbk", 936},  {"gb2312", 936},   {"gb18030", gb18030},
                                     {"big5", 950}, {"shiftjis", 932}, {"euckr", 949}};
    const QString name = encoding.toLower().remove(u'-').remove(u'_');
    return named.value(name, QString(name).remove("windows").remove("cp").toUInt());
}

} // namespace

std::optional<DecodedText> decodeAs(const QString& encoding, const QByteArray& bytes) {
    const UINT page = codePageOf(encoding);
    if (!IsValidCodePage(page))
        return {};
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(size, 0);
    const auto decode = [&](DWORD flags) {
        return MultiByteToWideChar(page, flags, bytes.data(), size, text.data(), size);
    };
    const bool hasUndecodedBytes = size > 0 && decode(MB_ERR_INVALID_CHARS) == 0;
    return DecodedText{QString::fromWCharArray(text.data(), decode(0)), hasUndecodedBytes};
}

} // namespace guesswork

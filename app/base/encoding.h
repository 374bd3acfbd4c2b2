#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace guesswork {

struct DecodedText {
    QString text;
    bool hasUndecodedBytes = false;
};

/// For encodings such as GBK, which Qt has only where it was built with ICU. Empty for a name that
/// the system does not know.
std::optional<DecodedText> decodeAs(const QString& encoding, const QByteArray& bytes);

} // namespace guesswork

#pragma once

#include "base/encoding.h"

// From a file's bytes to its text.
namespace guesswork {

/// An empty encoding is UTF-8, or what a byte order mark says. Throws Failure for an unknown one,
/// and for bytes that are no text.
DecodedText decodeText(const QString& name, const QByteArray& bytes, const QString& encoding);
bool isKnownEncoding(const QString& name);

/// Throws the Failure for a file that is neither text nor a sound .xlsx.
[[noreturn]] void refuseFormat(const QString& name);

} // namespace guesswork

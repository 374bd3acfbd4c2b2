#pragma once

#include <QByteArray>

namespace guesswork {

/// Makes the Chinese in a PDF written by Qt searchable. Where characters share a glyph, Qt says
/// that it stands for the lowest of them: for 大 the radical U+2F24, which nobody types.
QByteArray withSearchableText(QByteArray pdf);

} // namespace guesswork

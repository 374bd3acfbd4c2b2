#pragma once

#include <QString>

namespace guesswork {

/// How a language writes its comments and strings.
enum class CommentStyle { Python, C, Java, JavaScript };

/// What is left of a docstring.
constexpr QStringView emptiedString = u"\"…\"";

/// The same program with no comment, and with nothing in its docstrings. Every line keeps its
/// number, and the program still runs as it did.
QString withoutComments(const QString& code, CommentStyle style);

} // namespace guesswork

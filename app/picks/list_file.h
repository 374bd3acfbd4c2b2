#pragma once

#include "base/files.h"

#include <optional>

// The lists that a game takes, as people save them. Each function throws Failure.
namespace guesswork {

/// With a tab between the cells of a table, whatever parted them.
QString tabbedText(const QString& text);
/// The same for text or an .xlsx; empty if it is text that does not decode.
std::optional<QString> listInFile(const NamedBytes& file, const QString& encoding);

} // namespace guesswork

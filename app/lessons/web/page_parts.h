#pragma once

#include "widgets/theme.h"

#include <QStringList>

// What the homework page and the page of a live class are both made with.
namespace guesswork {

/// The theme's colours, as the variables that resources/homework/page.css uses.
QString colorRule(Theme theme);
/// Embedded modules as one, since a page that is one file cannot import any. Each follows those
/// that it uses.
QString joinedModules(const QStringList& paths);

} // namespace guesswork

#pragma once

#include <QStringList>

class QMenu;
class QWidget;

namespace guesswork {

class Look;
class Marking;

/// The ways to bring programs in: a folder, files, or pasted code.
void fillProgramsMenu(QMenu& menu, QWidget& window, Marking& marking, const Look& look);

} // namespace guesswork

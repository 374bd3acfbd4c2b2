#pragma once

#include <QImage>

class QMenu;
class QWidget;

// What the window asks of the desktop or the page that it stands in, other than files.
namespace guesswork {

class MainWindow;

/// A page is closed by the browser alone.
bool canQuit();
void setFullScreen(QWidget& window, bool on);
/// The window says whether it worked.
void copyImage(QWidget& window, const QImage& image);
/// Adds nothing where the program has no web address.
void addLinkCommands(QMenu& menu, MainWindow& window);

} // namespace guesswork

#pragma once

#include <QImage>

class QWidget;

// What the window asks of the desktop or the page that it stands in, other than files.
namespace guesswork {

/// A page is closed by the browser alone.
bool canQuit();
void setFullScreen(QWidget& window, bool on);
/// The window says whether it worked.
void copyImage(QWidget& window, const QImage& image);

} // namespace guesswork

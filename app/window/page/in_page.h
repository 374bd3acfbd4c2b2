#pragma once

class QWidget;

// What ties the window to the page that it fills. Each of these lasts as long as the window.
namespace guesswork {

class Language;
class MainWindow;

/// Does the work of a desktop's window manager, and tells the page its title and language.
void manageWindows(MainWindow& window, const Language& language);
/// Connects the fields to the page's input methods, and tells it what lies under a finger.
void passTyping(QWidget& window);
/// A test sees only a canvas, so this tells it what a screen reader would be told.
void listControls();

} // namespace guesswork

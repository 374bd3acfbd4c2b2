#pragma once

namespace guesswork {

class Actions;
class MainWindow;

/// Puts the menus into the window's setup bar. The actions must last as long as that does.
void addWindowMenus(MainWindow& window, const Actions& actions);

} // namespace guesswork

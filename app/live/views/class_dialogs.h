#pragma once

class QWidget;

namespace guesswork::live {

class LiveClass;
class Phones;

/// Lists the students by number, with their names only on request, and removes one.
void showDevices(QWidget& window, LiveClass& live, Phones& phones);

/// Takes the code that the teacher's phone shows, in a field that does not show it.
void askForPairingCode(QWidget& window, Phones& phones);

} // namespace guesswork::live

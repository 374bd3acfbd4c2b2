#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace guesswork {

class Look;

/// Lets the teacher paste or change a whole program. `run` gets it when they press Run.
void askForCode(QWidget& window, const Look& look, const QString& code,
                std::function<void(const QString&)> run);

} // namespace guesswork

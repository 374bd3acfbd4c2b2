#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace guesswork {

/// Qt's clipboard does not tell whether the browser has agreed. So a page copies through this.
void copyInPage(QWidget& window, const char* type, const QByteArray& bytes, const QString& success,
                const std::function<void()>& refused);

} // namespace guesswork

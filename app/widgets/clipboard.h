#pragma once

#include <QString>

#include <functional>

class QMimeData;
class QWidget;

namespace guesswork {

/// For a Paste button. In a browser QClipboard holds only what Ctrl+V last brought, so this asks
/// the browser, and calls `use` later or shows a refusal in the window. `data` may be null.
void readClipboard(QWidget& window, const std::function<void(const QMimeData* data)>& use);

/// Only in a browser, where QClipboard does not tell whether the browser has agreed to copy.
void copyInPage(QWidget& window, const char* type, const QByteArray& bytes, const QString& success,
                const std::function<void()>& refused);

} // namespace guesswork

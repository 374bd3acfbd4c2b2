#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Both return at once and leave the window running; a Failure of `use` is shown in the window.
namespace guesswork {

using UsePath = std::function<void(const QString& path)>;

void askToOpen(QWidget& window, const QStringList& filters, UsePath use);
/// A name typed without an ending gets that of the chosen filter.
void askToSave(QWidget& window, const QString& name, const QStringList& filters, UsePath use);

} // namespace guesswork

#pragma once

#include <QByteArray>
#include <QObject>
#include <QString>

#include <emscripten/val.h>

#include <functional>

// For the files that only a browser builds: the way to the page's script, which is in
// resources/packaging/browser/page. A JavaScript value belongs to the thread that made it.
namespace guesswork::web {

using Value = emscripten::val;

/// The script's Page. Only for the GUI thread.
Value page();

Value fromText(const QString& text);
QString toText(const Value& value);
/// A copy, as a Uint8Array.
Value fromBytes(const QByteArray& bytes);
QByteArray toBytes(const Value& array);

/// A JavaScript function of exactly one argument, which lives as long as the page.
Value function(std::function<Value(const Value&)> body);
/// The same, for one that is carried out in Qt's event loop, and only if `context` still lives.
Value handler(QObject& context, std::function<void(const Value&)> body);

/// Carries out `work` on the GUI thread. Only the thread that calls waits.
void onGuiThread(const std::function<void()>& work);

} // namespace guesswork::web

#include "base/web_page.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include <emscripten/bind.h>

namespace guesswork::web {
namespace {

struct Function {
    std::function<Value(const Value&)> body;

    Value call(const Value& argument) const { return body(argument); }
};

EMSCRIPTEN_BINDINGS(guesswork) {
    emscripten::class_<Function>("GuessworkFunction").function("call", &Function::call);
}

Value viewOf(const QByteArray& bytes) {
    return Value(emscripten::typed_memory_view(
        bytes.size(), reinterpret_cast<const unsigned char*>(bytes.constData())));
}

} // namespace

Value page() {
    return Value::module_property("page");
}

Value fromText(const QString& text) {
    return Value(text.toStdString());
}

QString toText(const Value& value) {
    return QString::fromStdString(value.as<std::string>());
}

Value fromBytes(const QByteArray& bytes) {
    return viewOf(bytes).call<Value>("slice");
}

QByteArray toBytes(const Value& array) {
    QByteArray bytes(array["length"].as<int>(), Qt::Uninitialized);
    viewOf(bytes).call<void>("set", array);
    return bytes;
}

Value function(std::function<Value(const Value&)> body) {
    const Value object(Function{std::move(body)});
    return object["call"].call<Value>("bind", object);
}

Value handler(QObject& context, std::function<void(const Value&)> body) {
    return function([alive = QPointer(&context), body = std::move(body)](const Value& argument) {
        if (alive)
            QMetaObject::invokeMethod(
                alive, [body, argument] { body(argument); }, Qt::QueuedConnection);
        return Value::undefined();
    });
}

void onGuiThread(const std::function<void()>& work) {
    if (QThread::currentThread() == qApp->thread())
        work();
    else
        QMetaObject::invokeMethod(qApp, work, Qt::BlockingQueuedConnection);
}

} // namespace guesswork::web

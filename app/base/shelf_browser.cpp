#include "base/shelf.h"

#include "base/failure.h"
#include "base/web_page.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace guesswork::shelf {
namespace {

web::Value script() {
    return web::page()["shelf"];
}

void call(const char* method, const QString& key) {
    web::onGuiThread([&] { script().call<void>(method, web::fromText(key)); });
}

} // namespace

QJsonObject read(const QString& key) {
    std::string json;
    web::onGuiThread([&] { json = script().call<std::string>("read", web::fromText(key)); });
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

void write(const QString& key, const QJsonObject& value) {
    const std::string json = QJsonDocument(value).toJson(QJsonDocument::Compact).toStdString();
    bool kept = false;
    web::onGuiThread([&] { kept = script().call<bool>("write", web::fromText(key), json); });
    if (!kept)
        refuseData(QCoreApplication::translate(
            "Files", "The browser's storage for this site is full or turned off."));
}

void erase(const QString& key) {
    call("erase", key);
}

void hold(const QString& key) {
    call("hold", key);
}

void release(const QString& key) {
    call("release", key);
}

QStringList abandoned(const QString& start) {
    QStringList keys;
    web::onGuiThread([&] {
        for (const std::string& key : emscripten::vecFromJSArray<std::string>(
                 script().call<web::Value>("abandoned", web::fromText(start))))
            keys << QString::fromStdString(key);
    });
    return keys;
}

} // namespace guesswork::shelf

#include "base/web_page.h"
#include "feature_list.h"
#include "games/catalogue.h"
#include "widgets/upload.h"
#include "window/main_window.h"
#include "window/page/in_page.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRandomGenerator>

#include <limits>

namespace guesswork {
namespace {

void startQt(int& argc, char** argv) {
    // The page does the work of Qt's input context, which passes on only single characters.
    qputenv("QT_IM_MODULE", "none");
    const web::Value wanted = web::Value::global("navigator")["languages"];
    qputenv("LANGUAGE", web::toText(wanted.call<web::Value>("join", std::string(":"))).toUtf8());
    new QApplication(argc, argv);
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setQuitOnLastWindowClosed(false);
    // Dragging selected text would nest an event loop, which freezes a page.
    QApplication::setStartDragDistance(std::numeric_limits<int>::max());
    for (const web::Value& font : emscripten::vecFromJSArray<web::Value>(web::page()["fonts"]))
        QFontDatabase::addApplicationFontFromData(web::toBytes(font));
    QApplication::setFont(QFont(QStringLiteral("Inter"), 10));
}

/// What it makes lives as long as the page.
[[gnu::noinline]] void start(int& argc, char** argv) {
    startQt(argc, argv);
    const Settings settings = Settings::load();
    Language& language = *new Language;
    language.use(Language::resolve(settings.language));
    Scene scene = openingScene();
    scene.play.seed = QRandomGenerator::system()->generate();
    MainWindow& window = *new MainWindow(scene, language, settings, allFeatures());
    window.showFullScreen();
    manageWindows(window, language);
    passTyping(window);
    passDrops(window);
    listControls();
    window.start({});
    web::page().call<void>("ready");
}

} // namespace
} // namespace guesswork

int main(int argc, char** argv) {
    guesswork::start(argc, argv);
    // This leaves by a JavaScript exception, which would destroy whatever stood on the stack.
    return QApplication::exec();
}

#include "window/launch.h"

#include "window/main_window.h"

#include <QApplication>

namespace guesswork {

int runWindow(const WindowRequest& request, Language& language, Features features) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    const Settings settings = Settings::load();
    if (!request.languageGiven)
        language.use(Language::resolve(settings.language));
    MainWindow window(request.scene, language, settings, features);
    window.show();
    if (request.present)
        window.setPresenting(true);
    window.start(request.lessonPath);
    return QApplication::exec();
}

} // namespace guesswork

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
    for (const Feature& feature : features)
        if (feature.takeCall && request.input)
            feature.takeCall(window.host(), *request.input);
    window.show();
    if (request.present)
        window.setPresenting(true);
    window.start(request.lessonPath);
    return QApplication::exec();
}

} // namespace guesswork

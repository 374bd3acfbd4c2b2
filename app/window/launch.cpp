#include "window/launch.h"

#include "window/main_window.h"

#include <QApplication>

namespace guesswork {

int runWindow(const WindowRequest& request, Language& language) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    const Settings settings = Settings::load();
    if (!request.languageGiven)
        language.use(Language::resolve(settings.language));
    MainWindow window(request.scene, language, settings);
    if (!request.lessonPath.isEmpty())
        window.lessonDesk().open(request.lessonPath);
    window.show();
    if (request.present)
        window.setPresenting(true);
    window.lessonDesk().offerRecovery();
    return QApplication::exec();
}

} // namespace guesswork

#include "window/main_window.h"

#include "stage/setup_bar.h"
#include "widgets/menus.h"
#include "window/export_menu.h"

#include <QMenu>

namespace guesswork {

void MainWindow::addMenus() {
    SetupBar& bar = content_->setupBar();
    bar.addMenu("lessons", tr("Lessons"), [this](QMenu& menu) { fillMenu(Menu::Lessons, menu); });
    bar.addMenu("marking", tr("Marking"), [this](QMenu& menu) { fillMenu(Menu::Marking, menu); });
    bar.addMenu("export", tr("Export"), [this](QMenu& menu) {
        fillExportMenu(menu, *content_, host_);
        fillMenu(Menu::Export, menu);
        menu.addSeparator();
        QMenu& more = *menu.addMenu(tr("More"));
        fillMenu(Menu::MoreExports, more);
        fillMoreExports(more, host_);
    });
    bar.addMenu("view", tr("View"), [this](QMenu& menu) { fillViewMenu(menu); });
    bar.addMenu("help", tr("Help"), [this](QMenu& menu) {
        menu.addActions({actions_->manual, actions_->keys});
    });
}

void MainWindow::fillMenu(Menu which, QMenu& menu) {
    for (const auto& extension : host_.extensions)
        extension->fillMenu(which, menu);
}

void MainWindow::fillViewMenu(QMenu& menu) {
    const std::pair<Theme, QString> themes[] = {{Theme::Light, tr("Light")},
                                                {Theme::Dark, tr("Dark")},
                                                {Theme::Contrast, tr("High contrast")}};
    for (const auto& [theme, name] : themes)
        addChoice(menu, name, settings_.theme == theme, [this, chosen = theme] {
            change([=](Settings& settings) { settings.theme = chosen; });
        });
    menu.addSeparator();
    // Also named in Chinese, so that it can be found whichever language is on.
    QMenu& languages = *menu.addMenu(QStringLiteral("Language / 语言 / 語言"));
    const auto addLanguage = [&](const QString& name, const QString& code) {
        addChoice(
            languages, name,
            code.isEmpty() ? settings_.language.isEmpty() : settings_.language == code,
            [this, code] { QTimer::singleShot(0, this, [this, code] { setLanguage(code); }); });
    };
    addLanguage(tr("As the system"), {});
    for (const QString& code : Language::codes())
        addLanguage(Language::nativeName(code), code);
    menu.addActions({actions_->largerText, actions_->smallerText});
    addChoice(menu, tr("Motion"), settings_.motion,
              [this] { change([](Settings& settings) { settings.motion = !settings.motion; }); });

    const bool beginner = room_.store.scene().teaching.visibility.beginner;
    addChoice(menu, tr("Beginner's level"), beginner, [this, beginner] {
        // A lesson's scenes have their own level.
        if (!anyExtension(&Extension::ownsScene))
            change([=](Settings& settings) { settings.beginner = !beginner; });
        setBeginner(!beginner);
    });
    QMenu& panels = *menu.addMenu(tr("Panels"));
    for (const auto& [panel, name] : commonPanels())
        addChoice(panels, name, !settings_.hiddenPanels.contains(panel), [this, chosen = panel] {
            change([chosen](Settings& settings) {
                if (settings.hiddenPanels.erase(chosen) == 0)
                    settings.hiddenPanels.insert(chosen);
            });
        });
    addCommand(menu, tr("Reset the layout"), [this] {
        room_.store.edit([](Scene& scene) { scene.view.enlarged = scene.view.tab = std::nullopt; });
        change([](Settings& settings) {
            settings.hiddenPanels.clear();
            settings.textScale = 1;
        });
    });
}

} // namespace guesswork

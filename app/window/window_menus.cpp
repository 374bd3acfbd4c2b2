#include "window/window_menus.h"

#include "base/text.h"
#include "stage/setup_bar.h"
#include "widgets/menus.h"
#include "window/export_menu.h"
#include "window/main_window.h"

#include <QMenu>

namespace guesswork {
namespace {

void fillFromFeatures(const Host& host, Menu which, QMenu& menu) {
    for (const auto& extension : host.extensions)
        extension->fillMenu(which, menu);
}

void fillLanguageMenu(QMenu& menu, MainWindow& window) {
    const auto offer = [&](const QString& name, const QString& code) {
        addChoice(menu, name, window.host().settings.language == code, [&window, code] {
            QTimer::singleShot(0, &window, [&window, code] { window.setLanguage(code); });
        });
    };
    offer(Text::tr("As the system"), {});
    for (const QString& code : Language::codes())
        offer(Language::nativeName(code), code);
}

void fillViewMenu(QMenu& menu, MainWindow& window, const Actions& actions) {
    const Settings& now = window.host().settings;
    const auto changing = [&window](std::function<void(Settings&)> edit) {
        return [&window, kept = std::move(edit)] { window.change(kept); };
    };
    const std::pair<Theme, QString> themes[] = {{Theme::Light, Text::tr("Light")},
                                                {Theme::Dark, Text::tr("Dark")},
                                                {Theme::Contrast, Text::tr("High contrast")}};
    for (const auto& [theme, name] : themes)
        addChoice(menu, name, now.theme == theme,
                  changing([chosen = theme](Settings& settings) { settings.theme = chosen; }));
    menu.addSeparator();
    // Also named in Chinese, so that it can be found whichever language is on.
    fillLanguageMenu(*menu.addMenu(QStringLiteral("Language / 语言 / 語言")), window);
    menu.addActions({actions.largerText, actions.smallerText});
    addChoice(menu, Text::tr("Motion"), now.motion,
              changing([](Settings& settings) { settings.motion = !settings.motion; }));

    const bool beginner = window.room().store.scene().teaching.visibility.beginner;
    addChoice(menu, Text::tr("Beginner's level"), beginner,
              [&window, beginner] { window.chooseBeginner(!beginner); });
    QMenu& panels = *menu.addMenu(Text::tr("Panels"));
    for (const auto& [panel, name] : commonPanels())
        addChoice(panels, name, !now.hiddenPanels.contains(panel),
                  changing([chosen = panel](Settings& settings) {
                      if (settings.hiddenPanels.erase(chosen) == 0)
                          settings.hiddenPanels.insert(chosen);
                  }));
    addCommand(menu, Text::tr("Reset the layout"), [&window] {
        window.room().store.edit(
            [](Scene& scene) { scene.view.enlarged = scene.view.tab = std::nullopt; });
        window.change([](Settings& settings) {
            settings.hiddenPanels.clear();
            settings.textScale = 1;
        });
    });
}

} // namespace

void addWindowMenus(MainWindow& window, const Actions& actions) {
    const Host& host = window.host();
    WindowContent& content = window.content();
    SetupBar& bar = content.setupBar();
    bar.addMenu("lessons", Text::tr("Lessons"),
                [&](QMenu& menu) { fillFromFeatures(host, Menu::Lessons, menu); });
    bar.addMenu("marking", Text::tr("Marking"),
                [&](QMenu& menu) { fillFromFeatures(host, Menu::Marking, menu); });
    bar.addMenu("export", Text::tr("Export"), [&](QMenu& menu) {
        fillExportMenu(menu, content, host);
        fillFromFeatures(host, Menu::Export, menu);
        menu.addSeparator();
        QMenu& more = *menu.addMenu(Text::tr("More"));
        fillFromFeatures(host, Menu::MoreExports, more);
        fillMoreExports(more, host);
    });
    bar.addMenu("view", Text::tr("View"),
                [&](QMenu& menu) { fillViewMenu(menu, window, actions); });
    bar.addMenu("help", Text::tr("Help"), [&](QMenu& menu) {
        menu.addActions({actions.manual, actions.keys});
    });
}

} // namespace guesswork

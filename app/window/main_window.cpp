#include "window/main_window.h"

#include "base/failure.h"
#include "stage/setup_bar.h"
#include "stage/transport_bar.h"
#include "widgets/curtain.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "widgets/spoken.h"
#include "window/export_menu.h"
#include "window/help_window.h"
#include "window/host.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QMenu>
#include <QScreen>

#include <algorithm>

namespace guesswork {

constexpr QSize usualSize(1280, 720);

MainWindow::MainWindow(Scene scene, Language& language, Settings settings, Features features)
    : language_(language), settings_(std::move(settings)), room_(std::move(scene)),
      look_({settings_.theme, Look::emFor(usualSize, settings_.textScale), settings_.motion,
             language.code()}),
      host_{*this,
            room_,
            look_,
            language_,
            settings_,
            exporter_,
            attachmentReaderOf(features),
            [this](const QString& code) { setLanguage(code); }} {
    setRole(*this, QAccessible::Window);
    setAcceptDrops(true);
    setFocusPolicy(Qt::ClickFocus);
    setWindowIcon(QIcon(QStringLiteral(":/icons/guesswork.svg")));
    // A 1080p screen at 200% is only 540 high.
    setMinimumSize(800, 480);
    if (!restoreGeometry(settings_.geometry)) {
        // The title bar needs room too.
        const QSize room = screen()->availableSize() - QSize(0, 48);
        resize(usualSize.boundedTo(room));
    }
    const auto dress = [this] {
        // Under a style sheet, the parts of Qt's own dialogs take the application's palette.
        QApplication::setPalette(look_.palette());
        look_.dress(*this);
    };
    dress();
    connect(&look_, &Look::changed, this, dress);
    connect(&room_.store, &Store::failed, this,
            [this](const QString& message) { showNotice(*this, message); });
    for (const Feature& feature : features) {
        host_.extensions.push_back(feature.join(host_));
        connect(host_.extensions.back().get(), &Extension::changed, this, [this] {
            updateTitle();
            if (content_)
                applyLook();
            if (!anyExtension(&Extension::ownsScene))
                setBeginner(settings_.beginner);
        });
    }
    if (settings_.beginner)
        setBeginner(true);
    build();
}

MainWindow::~MainWindow() {
    // The widgets refer to the state, which as a member would go before them.
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
    // An extension may refer to those before it.
    while (!host_.extensions.empty())
        host_.extensions.pop_back();
}

void MainWindow::build() {
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        dialog->close();
    setFocus();
    delete std::exchange(content_, nullptr);
    content_ = new WindowContent(room_, look_);
    content_->setParent(this);
    SetupBar& bar = content_->setupBar();
    bar.addTool(menuButton("lessons", tr("Lessons"),
                           [this](QMenu& menu) { fillMenu(Menu::Lessons, menu); }));
    bar.addTool(menuButton("export", tr("Export"), [this](QMenu& menu) {
        fillExportMenu(menu, *content_, host_);
        fillMenu(Menu::Export, menu);
    }));
    bar.addTool(menuButton("view", tr("View"), [this](QMenu& menu) { fillViewMenu(menu); }));
    bar.addTool(new Button("present", tr("Present"), [this] { setPresenting(true); }));
    exporter_.showProgressIn(content_->transportBar());
    connect(content_, &WindowContent::leaveWanted, this, [this] { setPresenting(false); });
    actions_ = std::make_unique<Actions>(*this);
    for (const auto& extension : host_.extensions)
        extension->build(*content_);
    content_->grid().setHidden(settings_.hiddenPanels);
    content_->setPresenting(presenting_);
    applyLook();
    content_->show();
    updateTitle();
}

void MainWindow::start(const QString& file) {
    for (const auto& extension : host_.extensions)
        extension->start(file);
}

void MainWindow::click(bool forward) {
    for (const auto& extension : host_.extensions)
        if (extension->takeClick(forward))
            return;
    forward ? room_.conductor.step() : room_.conductor.back();
}

bool MainWindow::anyExtension(bool (Extension::*test)() const) const {
    return std::ranges::any_of(host_.extensions, test);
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
    menu.addSeparator();
    menu.addActions({actions_->manual, actions_->keys});
}

void MainWindow::change(const std::function<void(Settings&)>& edit) {
    edit(settings_);
    try {
        settings_.save();
    } catch (const Failure& failure) {
        showNotice(*this, failure.message());
    }
    content_->grid().setHidden(settings_.hiddenPanels);
    applyLook();
}

void MainWindow::setBeginner(bool beginner) {
    if (room_.store.scene().teaching.visibility.beginner != beginner)
        room_.store.edit(
            [beginner](Scene& scene) { scene.teaching.visibility.beginner = beginner; });
}

void MainWindow::applyLook() {
    constexpr double presentScale = 1.15;
    QRect room = rect();
    for (const auto& extension : host_.extensions)
        room = extension->place(room, presenting_);
    const double scale = settings_.textScale * (presenting_ ? presentScale : 1);
    look_.setOptions({presenting_ ? Theme::Contrast : settings_.theme,
                      Look::emFor(room.size(), scale), settings_.motion, language_.code()});
    content_->setGeometry(room);
}

void MainWindow::setLanguage(const QString& code) {
    language_.use(Language::resolve(code));
    change([&](Settings& settings) { settings.language = code; });
    build();
}

void MainWindow::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting)
        return;
    actions_->blank->setEnabled(presenting);
    setFullScreen(*this, presenting);
    content_->setPresenting(presenting);
    applyLook();
}

void MainWindow::blank() {
    new Curtain(*this);
}

void MainWindow::scaleText(int steps) {
    change([steps](Settings& settings) {
        settings.textScale = steps == 0 ? 1
                                        : std::clamp(settings.textScale + 0.1 * steps,
                                                     Settings::leastScale, Settings::mostScale);
    });
}

void MainWindow::showHelp(bool atShortcuts) {
    delete findChild<HelpWindow*>();
    (new HelpWindow(language_.code(), actions_->sheet(), atShortcuts, this))->show();
}

void MainWindow::escape() {
    if (presenting_)
        setPresenting(false);
    else if (focusWidget() != this)
        setFocus();
    else
        room_.store.edit([](Scene& scene) { scene.view.enlarged.reset(); });
}

void MainWindow::updateTitle() {
    QStringList names;
    for (const auto& extension : host_.extensions)
        names << extension->title();
    names.removeAll(QString());
    setWindowTitle((names << QStringLiteral("Guesswork[*]")).join(QStringLiteral(" – ")));
    setWindowModified(anyExtension(&Extension::hasUnsavedWork));
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    applyLook();
}

void MainWindow::closeWhenSafe(std::size_t first) {
    if (first < host_.extensions.size())
        return host_.extensions[first]->whenSafe([this, first] { closeWhenSafe(first + 1); });
    mayClose_ = true;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (anyExtension(&Extension::hasUnsavedWork) && !mayClose_) {
        event->ignore();
        closeWhenSafe(0);
        return;
    }
    if (!presenting_)
        settings_.geometry = saveGeometry();
    try {
        settings_.save();
    } catch (const Failure& failure) {
        qWarning("guesswork: %s", failure.what()); // no window is left to say it
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = droppedPaths(*event);
    for (auto each = host_.extensions.rbegin(); each != host_.extensions.rend() && !paths.isEmpty();
         ++each)
        if ((*each)->takeDrop(paths))
            return;
}

} // namespace guesswork

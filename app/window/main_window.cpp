#include "window/main_window.h"

#include "base/failure.h"
#include "widgets/curtain.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "widgets/spoken.h"
#include "window/help_window.h"
#include "window/host.h"
#include "window/lessons/staging_menus.h"
#include "window/picks_dialog.h"
#include "window/programs/program_files.h"
#include "window/programs/task_dialog.h"
#include "window/setup_bar.h"
#include "window/transport_bar.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QScreen>

#include <algorithm>

namespace guesswork {

constexpr QSize usualSize(1280, 720);

MainWindow::MainWindow(Scene scene, Language& language, Settings settings)
    : language_(language), settings_(std::move(settings)), room_(std::move(scene)),
      look_({settings_.theme, Look::emFor(usualSize, settings_.textScale), settings_.motion,
             language.code()}) {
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
    connect(&marking_, &Marking::failed, this, [this](const QString& message) {
        if (!findChild<TaskDialog*>())
            showNotice(*this, message);
    });
    connect(&marking_, &Marking::pythonNamed, this,
            [this](const QString& name) { change([&](Settings& kept) { kept.python = name; }); });
    connect(&room_.lessons, &LessonPlayer::changed, this, [this] {
        updateTitle();
        if (!room_.lessons.isOpen())
            setBeginner(settings_.beginner);
    });
    if (settings_.beginner)
        setBeginner(true);
    build();
}

MainWindow::~MainWindow() {
    // The widgets refer to the state, which as a member would go before them.
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::build() {
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        dialog->close();
    setFocus();
    delete screen_;
    screen_ = new Screen(room_, marking_, look_, language_);
    screen_->setParent(this);
    SetupBar& bar = screen_->setupBar();
    bar.addTool(menuButton("lessons", tr("Lessons"), [this](QMenu& menu) {
        desk_.fillMenu(menu, *actions_);
        menu.addSeparator();
        fillProgramsMenu(*menu.addMenu(tr("Students' programs")), *this, marking_, look_);
    }));
    bar.addTool(menuButton("export", tr("Export"), [this](QMenu& menu) {
        exporter_.fillMenu(menu, *screen_);
        addLinkCommands(menu, *this);
    }));
    bar.addTool(menuButton("view", tr("View"), [this](QMenu& menu) { fillViewMenu(menu); }));
    bar.addTool(new Button("present", tr("Present"), [this] { setPresenting(true); }));
    connect(&bar, &SetupBar::picksWanted, this, [this] { askForPicks(); });
    exporter_.showProgressIn(screen_->transportBar());
    connect(&screen_->transportBar(), &TransportBar::leaveWanted, this,
            [this] { setPresenting(false); });
    actions_ = std::make_unique<Actions>(*this);
    screen_->stage().setHidden(settings_.hiddenPanels);
    screen_->setPresenting(presenting_);
    screen_->setGeometry(rect());
    screen_->show();
    updateTitle();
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

    const bool beginner = room_.store.scene().staging.beginner;
    addChoice(menu, tr("Beginner's level"), beginner, [this, beginner] {
        // A lesson's scenes have their own level.
        if (!room_.lessons.isOpen())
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
        room_.store.edit([](Scene& scene) { scene.enlarged = scene.tab = std::nullopt; });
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
    screen_->stage().setHidden(settings_.hiddenPanels);
    applyLook();
}

void MainWindow::setBeginner(bool beginner) {
    if (room_.store.scene().staging.beginner != beginner)
        room_.store.edit([beginner](Scene& scene) { scene.staging.beginner = beginner; });
}

void MainWindow::applyLook() {
    constexpr double presentScale = 1.15;
    look_.setOptions({presenting_ ? Theme::Contrast : settings_.theme,
                      Look::emFor(size(), settings_.textScale * (presenting_ ? presentScale : 1)),
                      settings_.motion, language_.code()});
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
    screen_->setPresenting(presenting);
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
        room_.store.edit([](Scene& scene) { scene.enlarged.reset(); });
}

void MainWindow::updateTitle() {
    const LessonPlayer& lessons = room_.lessons;
    QString name = language_.pick(lessons.lesson().title).left(80).simplified();
    if (name.isEmpty())
        name = QFileInfo(lessons.path()).completeBaseName();
    setWindowTitle((name.isEmpty() ? QString() : name + QStringLiteral(" – ")) +
                   QStringLiteral("Guesswork[*]"));
    setWindowModified(lessons.hasUnsavedWork());
}

PicksDialog& MainWindow::askForPicks() {
    auto* dialog = new PicksDialog(room_.store, look_.colors(), this);
    dialog->open();
    return *dialog;
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    applyLook();
    screen_->setGeometry(rect());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (room_.lessons.hasUnsavedWork() && !mayClose_) {
        event->ignore();
        desk_.whenSafe([this] {
            mayClose_ = true;
            close();
        });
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
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedPath(*event);
    if (path.endsWith(u".guesswork", Qt::CaseInsensitive))
        desk_.open(path);
    else if (holdsPrograms(path) || room_.store.scene().page == Page::Programs)
        marking_.open(droppedPaths(*event));
    else
        askForPicks().readFile(path);
}

} // namespace guesswork

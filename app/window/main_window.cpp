#include "window/main_window.h"

#include "base/failure.h"
#include "stage/setup_bar.h"
#include "stage/transport_bar.h"
#include "widgets/curtain.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"
#include "widgets/spoken.h"
#include "window/help_window.h"
#include "window/host.h"
#include "window/window_menus.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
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
            [this](const QString& code) { useLanguage(code); }} {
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
            followLesson();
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
    exporter_.showProgressIn(content_->transportBar());
    connect(content_, &WindowContent::leaveWanted, this, [this] { setPresenting(false); });
    actions_ = std::make_unique<Actions>(*this);
    addWindowMenus(*this, *actions_);
    for (const auto& extension : host_.extensions)
        extension->build(*content_);
    content_->setupBar().addTool(new Button(
        "present", tr("Present"), [this] { setPresenting(true); }, Scale::Small));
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

void MainWindow::chooseBeginner(bool beginner) {
    if (!anyExtension(&Extension::ownsScene))
        change([=](Settings& settings) { settings.beginner = beginner; });
    setBeginner(beginner);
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
    useLanguage(code);
    change([&](Settings& settings) { settings.language = code; });
}

void MainWindow::useLanguage(const QString& code) {
    language_.use(Language::resolve(code));
    applyLook();
    build();
}

void MainWindow::followLesson() {
    room_.store.setPresentsLesson(presenting_ && anyExtension(&Extension::ownsScene));
}

void MainWindow::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting)
        return;
    actions_->blank->setEnabled(presenting);
    setFullScreen(*this, presenting);
    content_->setPresenting(presenting);
    followLesson();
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

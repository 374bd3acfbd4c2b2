#pragma once

#include <QTest>

#include "base/files.h"
#include "games/catalogue.h"
#include "lessons/lessons_extension.h"
#include "panels/panel.h"
#include "stage/panel_grid.h"
#include "stage/window_content.h"
#include "whole_program.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "window/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStyle>
#include <QTemporaryDir>
#include <QWindow>

#include <stdexcept>

namespace guesswork {

/// Runs the event loop until the condition holds. Throwing ends the test as a failure.
inline void waitUntil(const std::function<bool()>& condition,
                      const std::string& state = "the state waited for") {
    const QDeadlineTimer patience(std::chrono::minutes(2));
    QTimer heartbeat;
    heartbeat.start(20);
    for (QEventLoop::ProcessEventsFlags flags;; flags = QEventLoop::WaitForMoreEvents) {
        QCoreApplication::processEvents(flags);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (condition())
            return;
        if (patience.hasExpired())
            throw std::runtime_error("the window never came to " + state);
    }
}

/// With no display, every popup would warn that it cannot be raised.
inline void hushOffscreenWarnings() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith(u"This plugin does not support"))
                usual(type, context, text);
        });
}

// The program has a Sandbox too, and the linker must not take one for the other.
inline namespace window_tests {

/// A temporary folder that is the current one, and holds the settings and data, while it lives.
class Sandbox {
public:
    Sandbox() {
        QCoreApplication::setOrganizationName("guesswork");
        QCoreApplication::setApplicationName("guesswork");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat})
            QSettings::setPath(format, QSettings::UserScope, folder_.path());
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.path()));
        qputenv("GUESSWORK_LIVE", "127.0.0.1:0");
        QDir::setCurrent(folder_.path());
    }
    ~Sandbox() { QDir::setCurrent(before_); }

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(path(name), bytes);
        return path(name);
    }

private:
    QString before_ = QDir::currentPath();
    QTemporaryDir folder_;
};

} // namespace window_tests

inline Scene sceneOf(Range range, std::optional<Value> secret = {}) {
    Scene scene = openingScene();
    scene.play.setup.range = range;
    scene.play.secret = secret;
    scene.play.seed = 1;
    return scene;
}

/// The game's own panel that the scene offers, if any.
inline std::optional<PanelId> ownPanelOf(const Scene& scene) {
    for (const OwnPanel& panel : scene.play.game->panels)
        if (panel.isOffered(scene))
            return panel.id;
    return {};
}

/// The real window, worked as a person works it. Events enter at the top-level window, so they
/// meet shortcuts, focus and whatever covers a control. Each action waits for its outcome.
class WindowDriver {
public:
    explicit WindowDriver(Scene scene = sceneOf({1, 100}), Settings settings = {.motion = false})
        : window(std::move(scene), english(language), std::move(settings), allFeatures()) {
        hushOffscreenWarnings();
        window.show();
        activate(window);
        settle();
    }

    const Scene& scene() const { return store.scene(); }
    const Frame& frame() const { return store.frame(); }
    const Line& line() const { return frame().line(); }
    const Played& played() const { return room.repeats.played(); }
    /// The guesses on show.
    std::vector<Value> guesses() const {
        std::vector<Value> shown;
        for (std::size_t turn = 0; turn < line().guessesShown(); ++turn)
            shown.push_back(line().turns[turn]->move.guess);
        return shown;
    }

    bool isIdle() {
        return !store.isBusy() &&
               std::ranges::none_of(window.host().extensions, &Extension::isBusy) &&
               !window.host().exporter.isBusy() && !filesAreBusy(window);
    }
    void settle() {
        // A frame moves the layout, which can make the tree ask for another frame.
        for (int pass = 0; pass < 3; ++pass)
            waitUntil([this] { return isIdle(); }, "rest");
    }

    /// The visible widget of this class and, if given, name; null if there is none.
    template <class Widget = QWidget>
    Widget* shown(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) const {
        if (auto* widget = shown<Widget>(name))
            return *widget;
        throw std::runtime_error(std::string("not on show: ") +
                                 Widget::staticMetaObject.className() + ' ' + name.toStdString());
    }
    /// What a screen reader gets of a drawn text.
    QString spoken(const QString& name) const { return find(name).accessibleName(); }
    QString sentence() const { return spoken("sentence"); }
    QString summary(const QString& panel) const { return find<Panel>(panel).summary(); }
    QString notice() const {
        const auto* label = shown<QLabel>("notice");
        return label ? label->text() : QString();
    }
    QImage picture() { return window.content().grid().grab().toImage(); }

    static void activate(QWidget& top) {
        // Asked again and again, since a job that ends meanwhile may bring a dialog to the front.
        const auto isInFront = [&] {
            if (QApplication::activeWindow() == &top)
                return true;
            top.activateWindow();
            return false;
        };
        if (!isInFront())
            waitUntil(isInFront, "the front");
    }
    /// Does not wait.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QWidget* top = QApplication::activeModalWidget();
        top = top ? top : &window;
        if (!QApplication::activePopupWidget())
            activate(*top);
        QTest::keyClick(top->windowHandle(), key, modifiers);
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        tap(key, modifiers);
        settle();
    }
    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            press(key);
    }

    static QPoint inWindow(const QWidget& widget, QPointF point) {
        return widget.mapTo(widget.window(), point.toPoint());
    }
    void clickAt(QWidget& widget, QPointF point, Qt::MouseButton button = Qt::LeftButton) {
        activate(*widget.window());
        QTest::mouseClick(widget.window()->windowHandle(), button, {}, inWindow(widget, point));
        settle();
    }
    void click(QWidget& widget) { clickAt(widget, widget.rect().center()); }
    /// As find(), but first points at the panel of a tool that shows only then.
    template <class Widget = QWidget>
    Widget& reach(const QString& name) {
        for (Panel* panel : window.content().grid().panelsOnShow())
            if (!shown<Widget>(name) && panel->findChild<Widget*>(name))
                point(*panel, {8, 8});
        return find<Widget>(name);
    }
    void click(const QString& name) { click(reach(name)); }
    void point(QWidget& widget, QPointF point) {
        QTest::mouseMove(widget.window()->windowHandle(), inWindow(widget, point));
        settle();
    }
    void drag(QWidget& widget, QPointF from, QPointF to) {
        QWindow* top = widget.window()->windowHandle();
        QTest::mousePress(top, Qt::LeftButton, {}, inWindow(widget, from));
        QTest::mouseMove(top, inWindow(widget, to));
        QTest::mouseRelease(top, Qt::LeftButton, {}, inWindow(widget, to));
        settle();
    }
    /// Does not wait.
    static void turnWheel(QWidget& widget, QPointF point, int notches) {
        QWheelEvent event(inWindow(widget, point), widget.mapToGlobal(point), {},
                          {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget.window()->windowHandle(), &event);
    }
    /// Does not wait.
    static void dropFile(QWidget& widget, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &enter);
        QDropEvent drop({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &drop);
    }

    /// Types over what a field holds, without Enter. Does not wait.
    static void typeOver(QWidget& field, const QString& text) {
        activate(*field.window());
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        for (const QChar sign : text)
            QTest::sendKeyEvent(QTest::Click, &field,
                                static_cast<Qt::Key>(sign.toUpper().unicode()), sign, {});
    }
    void enter(const QString& field, const QString& text) {
        typeOver(find(field), text);
        press(Qt::Key_Return);
    }
    /// Does not wait for the outcome.
    static void pickItem(QComboBox& box, int index) {
        if (index < 0)
            throw std::runtime_error("no such item in " + box.objectName().toStdString());
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(index, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }
    /// Picks the first item of a box whose text or value is this.
    void choose(const QString& name, const QString& item) {
        auto& box = reach<QComboBox>(name);
        const auto place = [&] {
            return box.findText(item) >= 0 ? box.findText(item) : box.findData(item);
        };
        if (place() < 0 && !box.itemData(box.count() - 1).isValid()) {
            pickItem(box, box.count() - 1);
            waitUntil([&] { return box.view()->isVisible(); }, "the longer list");
        }
        pickItem(box, place());
        settle();
    }
    void typeSecret(const QString& text) {
        choose("responder", "A secret that I type…");
        enter("secret", text);
    }
    /// Opens a button's menu, and goes down it by items that start with these texts.
    void command(const QString& button, const QStringList& path) {
        click(button);
        auto* menu = find<Button>(button).findChild<QMenu*>();
        for (const QString& text : path) {
            const QList<QAction*> items = menu->actions();
            const auto item = std::ranges::find_if(items, [&](const QAction* action) {
                return action->isEnabled() && action->text().startsWith(text);
            });
            if (item == items.end())
                throw std::runtime_error("no menu item " + text.toStdString());
            menu->setActiveAction(*item);
            QTest::keyClick(std::exchange(menu, (*item)->menu()), Qt::Key_Return);
        }
        closePopups();
        settle();
    }
    static void closePopups() {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }
    /// Answers the file dialog that is open.
    void nameFile(const QString& path) {
        typeOver(*find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit"), path);
        closePopups();
        press(Qt::Key_Return);
    }

    Sandbox folder;
    Language language;
    MainWindow window;
    Classroom& room = window.room();
    Store& store = room.store;
    LessonPlayer& lessons = window.host().find<LessonsExtension>().player();
    LessonFiles& lessonFiles = window.host().find<LessonsExtension>().files();

private:
    static Language& english(Language& language) {
        if (QApplication::style()->objectName() != u"fusion")
            QApplication::setStyle("Fusion");
        language.use("en");
        return language;
    }
};

} // namespace guesswork

#define COMPARE_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

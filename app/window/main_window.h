#pragma once

#include "feature/extension.h"
#include "feature/feature.h"
#include "window/actions.h"

namespace guesswork {

class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(Scene scene, Language& language, Settings settings, Features features);
    ~MainWindow() override;

    Classroom& room() { return room_; }
    const Look& look() const { return look_; }
    WindowContent& content() { return *content_; }
    const Host& host() const { return host_; }

    /// Call it once the window is on show. `file` is the one that it was started with, if any.
    void start(const QString& file);
    /// A clicker's key for going on, or else back.
    void click(bool forward);

    /// Edits the settings, saves them and applies them.
    void change(const std::function<void(Settings&)>& edit);
    /// For the scene on show. It becomes a setting unless that scene is a lesson's.
    void chooseBeginner(bool beginner);
    /// Takes one of Language::codes(), or nothing to follow the system.
    void setLanguage(const QString& code);
    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);
    void blank();
    /// A step larger or smaller; 0 for the usual size.
    void scaleText(int steps);
    void showHelp(bool atShortcuts);
    /// Stops presenting. Else leaves the innermost thing: the focus, then the enlarged panel.
    void escape();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void useLanguage(const QString& code);
    void followLesson();
    void setBeginner(bool beginner);
    void applyLook();
    void updateTitle();
    bool anyExtension(bool (Extension::*test)() const) const;
    /// Closes once each extension from this one on has had its work saved or discarded.
    void closeWhenSafe(std::size_t first);

    Language& language_;
    Settings settings_;
    Classroom room_;
    Look look_;
    Exporter exporter_{*this, room_};
    Host host_;
    WindowContent* content_ = nullptr;
    std::unique_ptr<Actions> actions_;
    bool presenting_ = false;
    bool mayClose_ = false;
};

} // namespace guesswork

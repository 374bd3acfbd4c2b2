#pragma once

#include "window/actions.h"
#include "window/exporter.h"
#include "window/lesson_desk.h"

namespace guesswork {

class PicksDialog;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(Scene scene, Language& language, Settings settings);
    ~MainWindow() override;

    Classroom& room() { return room_; }
    const Look& look() const { return look_; }
    Screen& content() { return *screen_; }
    LessonDesk& lessonDesk() { return desk_; }
    Marking& marking() { return marking_; }
    Exporter& exporter() { return exporter_; }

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
    void fillViewMenu(QMenu& menu);
    void change(const std::function<void(Settings&)>& edit);
    void setBeginner(bool beginner);
    void applyLook();
    void updateTitle();
    PicksDialog& askForPicks();

    Language& language_;
    Settings settings_;
    Classroom room_;
    Marking marking_{room_, settings_.python};
    Look look_;
    LessonDesk desk_{*this, room_, language_, settings_};
    Exporter exporter_{*this, room_, language_};
    Screen* screen_ = nullptr;
    std::unique_ptr<Actions> actions_;
    bool presenting_ = false;
    bool mayClose_ = false;
};

} // namespace guesswork

#pragma once

#include "window/screen.h"

class QMenu;

namespace guesswork {

/// Everything that leaves the window as a file or through the clipboard. Each export throws
/// Failure or, if it ends later, shows its outcome in the window.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(QWidget& window, Classroom& room, const Look& look, const Language& language);
    ~Exporter() override;

    void fillMenu(QMenu& menu, Screen& screen);

    /// A null panel stands for the whole window.
    void savePicture(Screen& screen, Panel* panel, const QString& path);
    void copyPicture(Screen& screen, Panel* panel);
    void saveGame(const QString& path);
    void saveWorksheet(const QString& path);
    void saveHistogram(const QString& path);
    void saveTree(const QString& path);
    bool isBusy() const { return job_.isRunning() || studio_; }

private:
    void addGamePage();
    /// Throws Failure while there is no game to export.
    const Frame& readyFrame() const;
    void reportSaved(const QString& path);

    QWidget& window_;
    Classroom& room_;
    const Look& look_;
    const Language& language_;
    Job job_;

    // A game is written a page at a time, between the window's own events.
    QTimer pageTimer_;
    std::unique_ptr<Studio> studio_;
    std::unique_ptr<PdfBook> book_;
    QString bookPath_;
};

} // namespace guesswork

#pragma once

#include "io/files.h"
#include "window/handout.h"
#include "window/screen.h"

#include <QElapsedTimer>

#include <optional>

class QMenu;

namespace guesswork {

/// Everything that leaves the window as a file or through the clipboard. The outcome of each export
/// is shown in the window.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(QWidget& window, Classroom& room, const Language& language);

    void fillMenu(QMenu& menu, Screen& screen);
    /// The bar shows how far a slow export has come, and can cancel it.
    void showProgressIn(TransportBar& bar);
    bool isBusy() const { return job_.isRunning() || handout_; }

signals:
    /// Empty once the export has ended.
    void progressed(std::optional<double> share);

private:
    void addLessonItems(QMenu& menu);

    /// A null panel stands for the whole window.
    void savePicture(Screen& screen, Panel* panel, const QString& path);
    void copyPicture(Screen& screen, Panel* panel);
    void saveGame(const QString& path);
    void askForWorksheet(Count variants);
    void saveHistogram(const QString& path);
    void saveTree(const QString& path);

    /// Throws Failure while there is no game to export.
    const Frame& readyFrame() const;

    // The course of a slow export, of which there is one at a time.
    void start(std::unique_ptr<Handout> handout, const QString& path);
    void saveWithKey(const NamedBytes& sheet, const QByteArray& key);
    void showProgress(double share);
    void end();
    void fail(const QString& message);

    QWidget& window_;
    Classroom& room_;
    const Language& language_;
    Job job_;
    Handout* handout_ = nullptr;
    QElapsedTimer busySince_;
};

} // namespace guesswork

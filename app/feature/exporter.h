#pragma once

#include "base/files.h"
#include "feature/handout.h"
#include "model/classroom.h"

#include <QElapsedTimer>

#include <optional>

namespace guesswork {

class TransportBar;

/// Makes and saves the files that take a while, one at a time. The outcome is shown in the window.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(QWidget& window, Classroom& room);

    /// The bar shows how far a slow export has come, and can cancel it.
    void showProgressIn(TransportBar& bar);
    bool isBusy() const { return job_.isRunning(); }
    /// Throws Failure while there is no game to export.
    const Frame& readyFrame() const;

    void start(std::unique_ptr<Handout> handout, const QString& path);
    void saveHistogram(const QString& path);
    void saveTree(const QString& path);

signals:
    /// Empty once the export has ended.
    void progressed(std::optional<double> share);

private:
    /// Gives the handout's next turn to the job.
    void carryOn(const QString& path);
    void save(const HandoutFiles& files, const QString& path);
    void saveWithKey(const NamedBytes& sheet, const QByteArray& key);
    void showProgress();
    void end();
    void fail(const Fault& fault);

    QWidget& window_;
    Classroom& room_;
    Job job_;
    std::unique_ptr<Handout> handout_;
    QElapsedTimer busySince_;
};

} // namespace guesswork

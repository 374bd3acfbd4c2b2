#pragma once

#include "base/failure.h"
#include "base/work_queue.h"

#include <QByteArray>

namespace guesswork {

struct HandoutFiles {
    QByteArray main;
    QByteArray key = {}; ///< only a worksheet has this second file
};

/// A file that takes a while to make. Its constructor queues the work, which the window's Exporter
/// or makeNow() carries out. To destroy it is to cancel it.
class Handout {
public:
    virtual ~Handout() = default;

    WorkQueue& work() { return work_; }
    /// The share done, from 0 to 1.
    double progress() const { return progress_; }
    /// Once the work is done.
    virtual HandoutFiles finish() = 0;
    /// Puts into words what the work threw.
    virtual QString explain(const Fault& fault) const { return fault.message(); }

    /// For the command line. Throws a Failure of that kind.
    HandoutFiles makeNow(const Task& task, Failure::Kind blame);

protected:
    WorkQueue work_;
    double progress_ = 0;
};

/// "sheet-key.pdf" for "sheet.pdf".
QString keyNameFor(const QString& name);

} // namespace guesswork

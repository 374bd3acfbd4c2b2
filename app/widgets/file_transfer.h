#pragma once

#include "base/job.h"
#include "widgets/notice.h"

#include <QWidget>

// What the systems' file dialogs share.
namespace guesswork {

constexpr const char* transferName = "fileTransfer";

/// Each has a job of its own, so that none cancels another.
template <class Work, class Done>
void transfer(QWidget& window, Work work, Done done) {
    auto* job = new Job;
    job->setParent(&window);
    job->setObjectName(transferName);
    QObject::connect(job, &Job::failed, &window, [&window, job](const Fault& fault) {
        job->deleteLater();
        showNotice(window, fault.message());
    });
    job->start([work = std::move(work)](const Task&) { return work(); },
               [&window, job, done = std::move(done)](const auto& result) {
                   job->deleteLater();
                   attempt(window, [&] { done(result); });
               });
}

/// The name as it is if it ends as one of the filters does, else with the ending of the chosen one.
QString withEnding(const QString& name, const QStringList& filters, const QString& chosen);

} // namespace guesswork

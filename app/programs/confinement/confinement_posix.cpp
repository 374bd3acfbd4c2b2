#include "programs/confinement/confinement.h"

#include "base/format.h"
#include "base/text.h"
#include "programs/confinement/walls.h"

#include <QStandardPaths>

namespace guesswork {
namespace {

/// Empty if a command runs so.
std::optional<QString> obstacleTo(Confinement::Kind kind, const Task& task) {
    if (kind == Confinement::Kind::Bubblewrap && QStandardPaths::findExecutable("bwrap").isEmpty())
        return Text::tr("it is not installed");
    if (kind == Confinement::Kind::Landlock && landlockVersion() == 0)
        return qt_error_string();
    const Sandbox::Finished trial = Sandbox(kind, task).run({{"/bin/sh", "-c", "echo confined"}});
    if (trial.succeeded && trial.printed.startsWith(u"confined"))
        return {};
    return trial.printed.isEmpty() ? Text::tr("it fails without a message")
                                   : trial.printed.simplified().left(200);
}

} // namespace

Confinement findConfinement(const Task& task) {
    const auto bubblewrap = obstacleTo(Confinement::Kind::Bubblewrap, task);
    if (!bubblewrap)
        return {Confinement::Kind::Bubblewrap};
    const auto landlock = obstacleTo(Confinement::Kind::Landlock, task);
    if (!landlock)
        return {Confinement::Kind::Landlock};
    return {
        .whyNot =
            Text::tr(
                "Programs cannot be confined here, neither by bubblewrap (%1) nor by the kernel's Landlock (%2). Install or allow the package bubblewrap, or use Linux 5.13 or later with Landlock turned on.")
                .arg(*bubblewrap, *landlock)};
}

QString whyNothingRuns() {
    return {};
}

} // namespace guesswork

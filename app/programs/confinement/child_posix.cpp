#include "programs/confinement/child.h"

#include "base/failure.h"
#include "base/text.h"
#include "programs/confinement/descriptor_posix.h"
#include "programs/confinement/keeper.h"
#include "programs/confinement/process_tree.h"
#include "programs/confinement/walls.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstring>

namespace guesswork {

struct StreamEnds {
    Descriptor reading, writing;
};

namespace {

void requireRoom(bool worked) {
    if (!worked)
        refuseCall(Text::tr("A program could not be started (%1). Close others and try again.")
                       .arg(qt_error_string()));
}

StreamEnds openStream(Outlet outlet) {
    std::array<int, 2> ends{};
    termios raw{};
    ::cfmakeraw(&raw);
    raw.c_cflag |= CREAD | B38400;
    requireRoom((outlet == Outlet::Pipe
                     ? ::pipe2(ends.data(), O_CLOEXEC)
                     : ::openpty(&ends[0], &ends[1], nullptr, &raw, nullptr)) == 0);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Only what programs need, since the teacher's variables may hold secrets.
QByteArrayList environmentOf(const Command& command, const QString& folder) {
    QMap<QString, QString> variables{{"PATH", qEnvironmentVariable("PATH")},
                                     {"HOME", folder},
                                     {"TMPDIR", folder},
                                     {"LC_ALL", "C.UTF-8"},
                                     // The search for leaks needs ptrace.
                                     {"ASAN_OPTIONS", "detect_leaks=0"}};
    variables.insert(command.variables);
    QByteArrayList environment;
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment << QFile::encodeName(name + u'=' + value);
    return environment;
}

QByteArray takeFrom(const pollfd& stream) {
    if ((stream.revents & POLLIN) == 0)
        return {};
    QByteArray bytes(1 << 16, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(0, ::read(stream.fd, bytes.data(), 1 << 16)));
    return bytes;
}

} // namespace

/// Both ends of each stream stay open here, so that none breaks or hangs up.
struct Child::Handles {
    StreamEnds input, output, errors;
    Descriptor lifeline;
    QByteArray unwritten;
    int keeper = -1;
    int ownProcesses = 0; ///< bubblewrap's
    std::optional<int> status;
};

Child::Child(Sandbox& sandbox, const Command& command, Outlet outlet)
    : handles_(std::make_unique<Handles>()) {
    Handles& own = *handles_;
    own.input = openStream(Outlet::Pipe);
    own.output = openStream(outlet);
    own.errors = openStream(Outlet::Pipe);
    ::fcntl(own.input.writing.get(), F_SETFL, O_NONBLOCK);
    std::array<int, 2> lifeline{};
    requireRoom(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, lifeline.data()) == 0);
    own.lifeline = Descriptor(lifeline[0]);
    const Descriptor keepersEnd(lifeline[1]);

    Launch launch{
        .environment = environmentOf(command, sandbox.path()),
        .folder = QFile::encodeName(sandbox.path()),
        .streams = {own.input.reading.get(), own.output.writing.get(), own.errors.writing.get()},
        .lifeline = keepersEnd.get()};
    QStringList words = command.words;
    Descriptor rules;
    if (sandbox.kind() == Confinement::Kind::Bubblewrap) {
        const QByteArray filter = systemCallFilter(sandbox.kind());
        rules = Descriptor(::memfd_create("filter", MFD_CLOEXEC));
        requireRoom(::pwrite(rules.get(), filter.data(), filter.size(), 0) > 0);
        words = bubblewrapWords(sandbox, command, rulesDescriptor) + words;
        launch.environment = environmentOf(command, folderInBubblewrap);
        own.ownProcesses = 2;
    } else if (sandbox.kind() == Confinement::Kind::Landlock) {
        launch.filter = systemCallFilter(sandbox.kind());
        rules = Descriptor(landlockRules(sandbox, command));
        requireRoom(rules.get() >= 0 && !launch.filter.isEmpty());
    }
    launch.rules = rules.get();
    for (const QString& word : words)
        launch.words << QFile::encodeName(word);
    own.keeper = startKeeper(launch);
    requireRoom(own.keeper > 0);
}

Child::~Child() {
    if (handles_->status)
        return;
    ::send(handles_->lifeline.get(), "", 1, MSG_NOSIGNAL);
    while (::waitpid(handles_->keeper, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Child::write(const QByteArray& bytes) {
    QByteArray& unwritten = handles_->unwritten += bytes;
    if (!unwritten.isEmpty())
        unwritten.remove(0, std::max<ssize_t>(0, ::write(handles_->input.writing.get(),
                                                         unwritten.data(), unwritten.size())));
}

void Child::closeInput() {
    handles_->input.writing = Descriptor();
}

Child::Printed Child::read(std::chrono::microseconds patience) {
    Handles& own = *handles_;
    write({});
    std::array<pollfd, 3> events{{{own.output.reading.get(), POLLIN, 0},
                                  {own.errors.reading.get(), POLLIN, 0},
                                  {own.lifeline.get(), POLLIN, 0}}};
    const timespec timeout{0, std::chrono::nanoseconds(patience).count()};
    ::ppoll(events.data(), events.size(), &timeout, nullptr);
    if (int status = 0;
        events[2].revents != 0 && !own.status && ::waitpid(own.keeper, &status, 0) > 0)
        own.status = WEXITSTATUS(status);
    return {takeFrom(events[0]), takeFrom(events[1])};
}

std::optional<QString> Child::ending() {
    const std::optional<int> status = handles_->status;
    if (!status)
        return {};
    if (const char* signal = *status > 128 ? ::sigdescr_np(*status - 128) : nullptr)
        return QString::fromLatin1(signal);
    return *status == 0 ? QString() : QStringLiteral("exit %1").arg(*status);
}

Child::Activity Child::activity() const {
    return activityBelow(handles_->keeper);
}

Child::Usage Child::usage() const {
    Usage usage = usageBelow(handles_->keeper);
    usage.processes -= handles_->ownProcesses;
    return usage;
}

} // namespace guesswork

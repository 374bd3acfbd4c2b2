#include "programs/languages/driver.h"

#include "programs/confinement/process.h"
#include "programs/judging/judgement_json.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <utility>

namespace guesswork {
namespace {

constexpr char reportMark = 0x1E;
/// A first request also pays for the start, as of a JVM.
constexpr double secondsToStart = 3;

} // namespace

QJsonObject endingReport(Process::Event event, const Process& process) {
    using enum Process::Event;
    const Finding finding = event == Time        ? Finding::Time
                            : event == Output    ? Finding::Output
                            : event == Memory    ? Finding::Memory
                            : event == Processes ? Finding::Processes
                                                 : Finding::Abnormal;
    QJsonObject report{{"finding", findingName(finding)}};
    if (finding != Finding::Abnormal)
        return report;
    const ProgramError error = firstErrorIn(process.errors());
    const QString ending = process.ending().isEmpty() ? QStringLiteral("exit") : process.ending();
    report["detail"] = error.text.isEmpty() ? ending : error.text;
    report["line"] = error.line;
    return report;
}

ProgramError firstErrorIn(const QString& printed) {
    static const QRegularExpression aside(R"(^(?:Picked up |\s*$))");
    static const QRegularExpression telling("error|exception",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression place(R"((?:^|[\s(])(?:\./|/tmp/)?[^\s/:(]+\.\w+:(\d{1,6})\b)");
    QStringList lines = printed.split(u'\n');
    lines.removeIf([](const QString& line) { return line.contains(aside); });
    lines = lines.filter(telling) + lines;
    return {lines.value(0).trimmed().left(200), place.match(lines.join(u'\n')).captured(1).toInt()};
}

Driver::Driver(Sandbox& sandbox, Command command)
    : sandbox_(sandbox), command_(std::move(command)) {}

Driver::~Driver() = default;

void Driver::send(const QByteArray& lines) {
    if (!process_)
        process_ = std::make_unique<Process>(sandbox_, command_, Outlet::Pipe);
    process_->write(lines);
}

void Driver::stop() {
    process_.reset();
    unread_.clear();
    hasReported_ = false;
}

Driver::Reply Driver::receive(double seconds) {
    send({});
    process_->allow(seconds + (hasReported_ ? 0 : secondsToStart));
    for (;;) {
        const qsizetype mark = unread_.indexOf(reportMark);
        const qsizetype end = mark < 0 ? -1 : unread_.indexOf('\n', mark);
        if (end >= 0) {
            Reply reply{QJsonDocument::fromJson(unread_.sliced(mark + 1, end - mark)).object(),
                        QString::fromUtf8(unread_.first(mark))};
            unread_.remove(0, end + 1);
            const bool isFirst = !std::exchange(hasReported_, true);
            if (isFirst && reply.report.contains(u"ready"))
                return receive(seconds);
            if (reply.report.value(u"last").toBool())
                stop();
            return reply;
        }
        const Process::Event event = process_->wait();
        unread_ += process_->takeOutput();
        if (event != Process::Event::Printed) {
            Reply reply{endingReport(event, *process_), QString::fromUtf8(unread_)};
            reply.report["lost"] = true;
            stop();
            return reply;
        }
    }
}

} // namespace guesswork

#include "programs/judging/console/conversation.h"

#include "programs/judging/judgement_json.h"
#include "programs/judging/pattern.h"

#include <utility>

namespace guesswork {
namespace {

constexpr qsizetype mostSaid = 20'000;

QString readable(const QString& printed) {
    return withoutColours(printed.right(mostSaid)).remove(u'\r');
}

} // namespace

Conversation::Conversation(const Trial& trial, Player player)
    : trial_(trial), player_(std::move(player)), seconds_(secondsForAGuess(trial.assignment)),
      driver_(trial.sandbox, player_.command) {}

Heard Conversation::begin(Seed seed, bool watch) {
    end();
    trial_.sandbox.tidy();
    const QByteArray seedText = QByteArray::number(quint64{seed % (1U << 31)});
    if (player_.isDriver) {
        driver_.send("play " + seedText + (watch ? " 1\n" : " 0\n"));
        return hearDriver();
    }
    Command command = player_.command;
    command.variables["GUESSWORK_SEED"] = QString::fromLatin1(seedText);
    process_ = std::make_unique<Process>(trial_.sandbox, command, Outlet::Terminal);
    // Its first guess also pays for its start, which for Java may include compiling.
    return hearProcess(seconds_ + 2);
}

Heard Conversation::type(const QString& line) {
    if (player_.isDriver) {
        driver_.send("type " + line.toUtf8() + '\n');
        return hearDriver();
    }
    process_->write(line.toUtf8() + '\n');
    return hearProcess(seconds_);
}

std::vector<TraceStep> Conversation::end() {
    process_.reset();
    if (driverAsks_) {
        driver_.send("stop\n");
        if (hearDriver().asks)
            driver_.stop();
        driverAsks_ = false;
    }
    return std::exchange(steps_, {});
}

Heard Conversation::hearDriver() {
    // A driver that stops the program itself can name the line, so it gets a little longer.
    const auto [report, printed] = driver_.receive(seconds_ + 0.5);
    driverAsks_ = report[u"asks"].toBool();
    if (!driverAsks_)
        steps_ = stepsIn(report);
    if (!driverAsks_ && !report.contains(u"ended"))
        driver_.stop();
    return {readable(printed), driverAsks_, endingIn(report), report[u"python2"].toBool()};
}

Heard Conversation::hearProcess(double seconds) {
    process_->allow(seconds);
    Process::Event event = Process::Event::Printed;
    while (event == Process::Event::Printed)
        event = process_->wait();
    Heard heard{readable(QString::fromUtf8(process_->takeOutput())), event == Process::Event::Asks};
    if (!heard.asks && (event != Process::Event::Ended || !process_->ending().isEmpty()))
        heard.ending = endingIn(endingReport(event, *process_));
    return heard;
}

} // namespace guesswork

#include "programs/judging/tracer.h"

#include "base/files.h"
#include "base/format.h"
#include "base/text.h"
#include "programs/judging/judgement_json.h"
#include "programs/judging/system.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

#include <utility>

namespace guesswork {
namespace {

constexpr int tickMs = 25;
/// A last resort, after two minutes. The tracer's own limits do not depend on the machine's load.
constexpr int mostSilentTicks = 120'000 / tickMs;
constexpr qint64 mostLineBytes = 4 << 20;
constexpr qsizetype mostSkipped = 3;

QJsonObject modules() {
    QJsonObject sources;
    for (const QFileInfo& file : QDir(":/tracer").entryInfoList()) {
        const QString stem = file.baseName();
        sources[stem == u"__init__" ? "tracer" : "tracer." + stem] =
            QString::fromUtf8(readFile(file.filePath()));
    }
    return sources;
}

/// Only what programs need, since the teacher's variables may hold secrets.
QProcessEnvironment programEnvironment(bool confined) {
    QProcessEnvironment environment = systemVariables(confined);
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("PYTHONHASHSEED", "0");
    // These size their threads and heaps by the machine, which would pass the limits.
    environment.insert("OPENBLAS_NUM_THREADS", "1");
    environment.insert("JAVA_TOOL_OPTIONS",
                       "-XX:MaxRAM=1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData");
    return environment;
}

/// The copy's name has nothing that a shell or an option parser would read, should a command
/// start one.
QString harmlessName(const QString& name) {
    static const QRegularExpression risky(R"(^[.-]|[^\p{L}\p{N}._-])");
    const QString file = QFileInfo(name).fileName().right(60).replace(risky, "_");
    return file.isEmpty() ? QStringLiteral("program") : file;
}

QJsonArray wordsOf(const QString& command, const QString& file) {
    static const QRegularExpression word(R"((?:"[^"]*"|'[^']*'|\S)+)");
    static const QRegularExpression quoted(R"re("([^"]*)"|'([^']*)')re");
    QJsonArray words;
    for (const QRegularExpressionMatch& match : word.globalMatch(command))
        words << match.captured()
                     .replace(quoted, R"(\1\2)")
                     .replace("{}", "./" + file)
                     .replace("{stem}", QFileInfo(file).completeBaseName());
    return words;
}

[[noreturn]] void refusePattern(const QString& option, const QString& detail) {
    const QString reason =
        option == u"found"
            ? Text::tr("This is not a regular expression. Put \\ before a sign such as ( or *.")
        : option == u"call"
            ? Text::tr("This is not a call in Python. Write it like find(items, target).")
            : Text::tr(
                  "“%1” cannot be started. Install it for the whole system, or check its spelling.")
                  .arg(excerpt(detail));
    refuseCall("--" + option + ": " + reason);
}

QJsonObject died(Finding finding) {
    return {{"died", findingName(finding)}, {"detail", "exit"}};
}

} // namespace

class Tracer::Process : public QProcess {};

Tracer::Tracer(const Trial& trial, QJsonObject job)
    : trial_(trial), job_(std::move(job)), token_(QUuid::createUuid().toByteArray(QUuid::Id128)),
      process_(std::make_unique<Process>()) {
    const QString file = harmlessName(trial.program.name);
    job_["modules"] = modules();
    job_["token"] = QString::fromLatin1(token_);
    job_["confined"] = trial.python.isConfined();
    job_["file"] = file;
    job_["content"] = QString::fromLatin1(codeOf(trial.program).toBase64());
    job_["notebook"] = isNotebook(trial.program);
    job_["console"] = trial.assignment.game.has_value();
    job_["command"] = wordsOf(trial.assignment.command, file);
    job_["build"] = wordsOf(trial.assignment.build, file);
    job_["seed"] = QString::number(trial.assignment.seed);
    job_["skip"] = QJsonArray();
    process_->setProcessEnvironment(programEnvironment(trial.python.isConfined()));
    // Python looks for modules in the folder where it starts.
    process_->setWorkingDirectory(QDir::rootPath());
    process_->setStandardErrorFile(QProcess::nullDevice());
    start();
}

Tracer::~Tracer() {
    end();
}

void Tracer::start() {
    const QStringList words =
        trial_.python.confinement + QStringList{trial_.python.path,
                                                "-s",
                                                "-B",
                                                "-X",
                                                "utf8",
                                                "-c",
                                                QString::fromUtf8(readFile(":/tracer/boot.py"))};
    process_->start(words.front(), words.mid(1));
    if (!process_->waitForStarted(-1))
        refuseCall(Text::tr("Python did not start (%1). Close other programs and try again.")
                       .arg(process_->errorString()));
    reply(job_);
}

void Tracer::end() {
    // The tracer cleans up when its input hangs up, as it also does when this process dies.
    process_->closeWriteChannel();
    process_->closeReadChannel(QProcess::StandardOutput);
    if (process_->state() != QProcess::NotRunning && !process_->waitForFinished(10'000)) {
        process_->kill();
        process_->waitForFinished();
    }
}

void Tracer::reply(const QJsonObject& message) {
    process_->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

QJsonObject Tracer::read() {
    qint64 strayBytes = 0;
    for (int silence = 0; silence < mostSilentTicks;) {
        trial_.task.check();
        while (process_->canReadLine()) {
            const QByteArray line = process_->readLine();
            if (line.startsWith(token_))
                return QJsonDocument::fromJson(line.sliced(token_.size())).object();
            strayBytes += line.size();
        }
        if (strayBytes + process_->bytesAvailable() > mostLineBytes)
            return died(Finding::Output);
        if (process_->state() == QProcess::NotRunning)
            return died(Finding::Abnormal);
        if (!process_->waitForReadyRead(tickMs))
            ++silence;
    }
    return died(Finding::Time);
}

QJsonObject Tracer::next() {
    for (QJsonValue loading;;) {
        QJsonObject message = read();
        if (message.contains(u"refused"))
            refusePattern(message[u"refused"].toString(), message[u"detail"].toString());
        if (message.contains(u"loading") || message.contains(u"loaded")) {
            loading = message[u"loading"];
            continue;
        }
        QJsonArray skipped = job_.value(u"skip").toArray();
        if (!message.contains(u"died") || !loading.isDouble() || skipped.size() == mostSkipped)
            return message;
        // The file's own demonstration took the process with it.
        job_["skip"] = skipped << std::exchange(loading, {});
        end();
        start();
    }
}

} // namespace guesswork

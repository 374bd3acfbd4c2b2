#include "programs/languages/python/python_language.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/text.h"
#include "programs/judging/judgement_json.h"
#include "programs/languages/python/python.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace guesswork {
namespace {

constexpr QLatin1String tracerFolder(".guesswork");

void writeJob(const Trial& trial, const QJsonObject& job) {
    trial.sandbox.write(tracerFolder + "/job.json", QJsonDocument(job).toJson());
}

std::vector<Search> searchesIn(const QJsonArray& listed) {
    std::vector<Search> found;
    for (const auto& one : listed) {
        const QVariantList parts = one.toArray().toVariantList();
        found.push_back({parts.value(0).toString(), parts.value(1).toStringList(),
                         parts.value(2).toBool(), parts.value(3).toStringList()});
    }
    return found;
}

class PythonLanguage : public ProgramLanguage {
public:
    explicit PythonLanguage(QString named) : named_(std::move(named)) {}

    bool reads(const Program& program) const override {
        return QStringList{"py", "pyw", "ipynb"}.contains(suffixOf(program));
    }

    Searches searches(const Trial& trial) const override {
        constexpr qsizetype mostSkipped = 3;
        auto [command, job] = prepare(trial);
        auto driver = std::make_unique<Driver>(trial.sandbox, command);
        job["announces"] = true;
        writeJob(trial, job);
        QJsonArray skipped;
        QJsonObject last;
        for (;;) {
            const bool imports = last.value(u"imports").toBool();
            const QJsonObject report = driver->receive(imports ? 10 : 0.5).report;
            if (report.contains(u"searches")) {
                job["announces"] = false;
                writeJob(trial, job);
                return {searchesIn(report[u"searches"].toArray()), std::move(driver)};
            }
            if (report.contains(u"refused"))
                refuseCall(
                    "--call: " +
                    Text::tr("This is not a call in Python. Write it like find(items, target)."));
            if (report.contains(u"lost") && last.contains(u"loading") &&
                skipped.size() < mostSkipped) {
                // The file's own demonstration took the process with it.
                job["skip"] = skipped << last.value(u"loading");
                writeJob(trial, job);
            } else if (!report.contains(u"loading")) {
                const CaseResult fault = endingIn(report);
                throw ProgramFault{fault.finding, fault.detail, fault.line,
                                   report[u"python2"].toBool()};
            }
            last = report;
        }
    }

    Player player(const Trial& trial, Value highest) const override {
        auto [command, job] = prepare(trial);
        job["plays"] = true;
        job["highest"] = qint64{highest};
        job["seconds"] = secondsForAGuess(trial.assignment);
        writeJob(trial, job);
        return {command, true};
    }

private:
    Python python(const Task& task) const {
        const std::scoped_lock lock(mutex_);
        try {
            if (!python_)
                python_ = findPython(named_, task.silent());
        } catch (const Failure& failure) {
            throw ProgramFault{Finding::MissingTool, failure.message()};
        }
        return *python_;
    }

    std::pair<Command, QJsonObject> prepare(const Trial& trial) const {
        const Python found = python(trial.sandbox.task());
        for (const QFileInfo& file : QDir(":/tracer").entryInfoList())
            trial.sandbox.write(tracerFolder + "/tracer/" + file.fileName(),
                                readFile(file.filePath()));
        // A folder of modules that holds the hand-ins would show the classmates' too.
        QStringList modules = found.modules;
        const QString handIn = QFileInfo(trial.program.name).absoluteFilePath();
        modules.removeIf([&](const QString& folder) { return handIn.startsWith(folder + u'/'); });
        const QString start = "import sys; sys.path[0] = '" + tracerFolder +
                              "'; from tracer.main import serve; serve()";
        return {{.words = {found.path, "-S", "-B", "-X", "utf8", "-c", start},
                 .readable = modules,
                 // The second sizes its threads by the machine, which would pass the limits.
                 .variables = {{"PYTHONHASHSEED", "0"}, {"OPENBLAS_NUM_THREADS", "1"}},
                 .megabytes = 512},
                {{"file", trial.file},
                 {"notebook", isNotebook(trial.program)},
                 {"modules", QJsonArray::fromStringList(modules)},
                 {"call", trial.assignment.call},
                 {"plays", false},
                 {"announces", false},
                 {"skip", QJsonArray()}}};
    }

    QString named_;
    mutable std::mutex mutex_;
    mutable std::optional<Python> python_;
};

} // namespace

std::unique_ptr<ProgramLanguage> makePythonLanguage(const QString& named) {
    return std::make_unique<PythonLanguage>(named);
}

} // namespace guesswork

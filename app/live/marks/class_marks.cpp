#include "live/marks/class_marks.h"

#include "base/text.h"
#include "lessons/marks/marks_files.h"
#include "live/class_words.h"
#include "widgets/confirmation.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace guesswork::live {

/// A workbook in the user's data folder. Its lock keeps other windows from taking it.
class MarksCopy {
public:
    static QDir folder() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/live"};
    }

    explicit MarksCopy(const QString& name) : path(folder().filePath(name)), lock_(path + ".lock") {
        lock_.setStaleLockTime(0);
    }
    /// On a full disk no lock can be made, and the marks must still come back.
    bool claim() {
        return lock_.isLocked() || lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
    }

    const QString path;

private:
    QLockFile lock_;
};

namespace {

QString marksFileName(const QDateTime& time) {
    return "marks-" + time.toString(u"yyyy-MM-dd-HHmm");
}

} // namespace

MarkTable marksOf(const LiveClass& live) {
    MarkTable table;
    std::vector<std::map<StudentId, TryOutcome>> columns;
    for (const auto& [scene, activity] : live.asked()) {
        auto outcomes = activity->outcomes();
        if (outcomes.empty())
            continue;
        table.questions.push_back(
            {scene, activity->scene().teaching.note,
             std::ranges::count_if(
                 outcomes, [](const auto& each) { return each.second == TryOutcome::Right; }),
             std::ssize(outcomes)});
        columns.push_back(std::move(outcomes));
    }
    if (columns.empty())
        return table;
    QHash<QString, int> bearers;
    for (const auto& [id, student] : live.students())
        ++bearers[student.name.toCaseFolded()];
    for (const auto& [id, student] : live.students()) {
        HomeworkResult& result = table.students.emplace_back().result;
        result.name = student.name.isEmpty() ? numberedName(id)
                      : bearers[student.name.toCaseFolded()] > 1
                          ? Text::tr("%1 (%2)").arg(student.name, numberedName(id))
                          : student.name;
        for (auto& column : columns)
            result.outcomes.push_back(column[id]);
    }
    return table;
}

ClassMarks::ClassMarks(const Host& host, const LiveClass& live) : host_(host), live_(live) {
    disk_.setMaxThreadCount(1);
    due_.setSingleShot(true);
    due_.setInterval(std::chrono::milliseconds(300));
    connect(&due_, &QTimer::timeout, this, &ClassMarks::keep);
    connect(&live, &LiveClass::marksChanged, this, [this] {
        if (!due_.isActive())
            due_.start();
    });
}

ClassMarks::~ClassMarks() {
    // The window that would be told is going too.
    blockSignals(true);
    if (due_.isActive())
        keep();
}

bool ClassMarks::areUnsaved() const {
    return !(due_.isActive() ? unsavedCsv(marksOf(live_)) : kept_).isEmpty();
}

QByteArray ClassMarks::unsavedCsv(const MarkTable& table) const {
    const QByteArray csv = homeworkCsv(table);
    return table.students.empty() || csv == saved_ ? QByteArray() : csv;
}

void ClassMarks::keep() {
    due_.stop();
    MarkTable table = marksOf(live_);
    if (table.students.empty())
        saved_.clear();
    const QByteArray unsaved = unsavedCsv(table);
    if (std::exchange(kept_, unsaved) == unsaved)
        return;
    emit changed();
    if (unsaved.isEmpty()) {
        disk_.start([copy = std::exchange(copy_, nullptr)] { QFile::remove(copy->path); });
        return;
    }
    if (!copy_)
        copy_ = std::make_shared<MarksCopy>(QUuid::createUuid().toString(QUuid::Id128) + ".xlsx");
    disk_.start([this, copy = copy_, marks = std::move(table), code = host_.language.code()] {
        try {
            QDir().mkpath(MarksCopy::folder().path());
            copy->claim();
            writeFile(copy->path, homeworkMarksFile(copy->path, marks, Language(code)).bytes);
            failing_ = false;
        } catch (const Failure& failure) {
            if (!std::exchange(failing_, true))
                emit failed(Text::tr("No recovery copy can be kept, so save the marks soon. %1")
                                .arg(failure.message()));
        }
    });
}

void ClassMarks::save(const std::function<void()>& then) {
    askToSave(host_.window, marksFileName(QDateTime::currentDateTime()),
              {Text::tr("Excel workbook (*.xlsx)"), Text::tr("CSV table (*.csv)")},
              [this, then](const QString& name) {
                  const MarkTable table = marksOf(live_);
                  saveFile(host_.window, homeworkMarksFile(name, table, host_.language),
                           [this, then, name, written = homeworkCsv(table)] {
                               saved_ = written;
                               keep();
                               showNotice(host_.window, savedText(name), Tone::Done);
                               // More may have been answered while the file was written.
                               if (then)
                                   whenSafe(then);
                           });
              });
}

void ClassMarks::whenSafe(const std::function<void()>& then) {
    if (!areUnsaved())
        return then();
    const auto discard = [this, then] {
        saved_ = homeworkCsv(marksOf(live_));
        keep();
        then();
    };
    ask(host_.window, Text::tr("Unsaved marks"),
        Text::tr("The class's answers have not been saved. Save them as a table of marks?"),
        {{QMessageBox::Save, [this, then] { save(then); }},
         {QMessageBox::Discard, discard, Text::tr("Discard them")},
         {QMessageBox::Cancel}});
}

void ClassMarks::offerRecovery() {
    finder_.start(
        [](const Task&) {
            std::vector<std::shared_ptr<MarksCopy>> copies;
            for (const QString& name :
                 MarksCopy::folder().entryList({"*.xlsx"}, QDir::Files, QDir::Time))
                if (auto copy = std::make_shared<MarksCopy>(name); copy->claim())
                    copies.push_back(std::move(copy));
            return copies;
        },
        [this](std::vector<std::shared_ptr<MarksCopy>> copies) { offer(std::move(copies)); });
}

void ClassMarks::offer(std::vector<std::shared_ptr<MarksCopy>> copies) {
    if (copies.empty())
        return;
    const std::shared_ptr<MarksCopy> copy = copies.back();
    copies.pop_back();
    const QDateTime time = QFileInfo(copy->path).lastModified();
    const auto giveUp = [this, copy, copies] {
        QFile::remove(copy->path);
        offer(copies);
    };
    const auto recover = [this, copy, time, giveUp] {
        askToSave(host_.window, marksFileName(time), {Text::tr("Excel workbook (*.xlsx)")},
                  [this, copy, giveUp](const QString& name) {
                      saveFile(host_.window, {name, readFile(copy->path)}, [this, name, giveUp] {
                          showNotice(host_.window, savedText(name), Tone::Done);
                          giveUp();
                      });
                  });
    };
    ask(host_.window, Text::tr("Unsaved marks"),
        Text::tr(
            "Guesswork ended before the answers of the live class of %1 were saved. Save them now?")
            .arg(time.toString(u"yyyy-MM-dd HH:mm")),
        {{QMessageBox::Save, recover},
         {QMessageBox::Discard, giveUp, Text::tr("Discard them")},
         {QMessageBox::Cancel, {}, Text::tr("Ask next time")}});
}

} // namespace guesswork::live

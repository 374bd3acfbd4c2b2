#include "handouts/marks/marks_report.h"

#include "base/format.h"
#include "base/text.h"
#include "command/report_parts.h"
#include "command/text_table.h"
#include "handouts/marks/marks.h"
#include "handouts/marks/result_code.h"
#include "lessons/lesson_argument.h"
#include "lessons/marks/marks_files.h"
#include "lessons/marks/marks_text.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace guesswork {
namespace {

constexpr Names<TryOutcome, 4> outcomeNames{{{TryOutcome::Unanswered, "unanswered"},
                                             {TryOutcome::Right, "right"},
                                             {TryOutcome::RightLater, "right-later"},
                                             {TryOutcome::Wrong, "wrong"}}};
constexpr Names<LeftOut::Kind, 5> leftOutNames{{{LeftOut::Kind::Damaged, "damaged"},
                                                {LeftOut::Kind::OtherLesson, "other-lesson"},
                                                {LeftOut::Kind::Repeated, "repeated"},
                                                {LeftOut::Kind::Superseded, "superseded"},
                                                {LeftOut::Kind::NoResult, "no-result"}}};

QByteArray markTableJson(const MarkTable& table) {
    QByteArrayList students;
    for (const MarkedStudent& student : table.students) {
        QJsonArray answers;
        for (const TryOutcome outcome : student.result.outcomes)
            answers << nameOf(outcomeNames, outcome);
        students << OrderedJson()
                        .add("name", student.result.name)
                        .add("right", qint64{student.result.right()})
                        .add("asked", qint64{answers.size()})
                        .add("answers", answers)
                        .add("namesake",
                             student.namesake > 0 ? qint64{student.namesake} : QJsonValue())
                        .onOneLine();
    }
    QByteArrayList questions;
    for (const MarkedQuestion& question : table.questions)
        questions << OrderedJson()
                         .add("scene", static_cast<qint64>(question.scene) + 1)
                         .add("right", qint64{question.right})
                         .add("answered", qint64{question.answered})
                         .onOneLine();
    QByteArrayList leftOut;
    for (const LeftOut& each : table.leftOut)
        leftOut << OrderedJson()
                       .add("reason", nameOf(leftOutNames, each.kind))
                       .add("file", table.files[static_cast<qsizetype>(each.place.file)])
                       .add("line", each.place.line > 0 ? qint64{each.place.line} : QJsonValue())
                       .add("name", each.name.isEmpty() ? QJsonValue() : each.name)
                       .add("message", leftOutText(table, each, Naming::Named))
                       .onOneLine();
    return reportJson(OrderedJson()
                          .put("students", listJson(students))
                          .put("questions", listJson(questions))
                          .put("left_out", listJson(leftOut)));
}

QString markTableText(const Lesson& lesson, const MarkTable& table, const Language& language) {
    QList<QStringList> students{studentHeadings(table)};
    for (std::size_t student = 0; student < table.students.size(); ++student)
        students << studentCells(table, student, Naming::Named);
    QList<QStringList> questions{questionHeadings()};
    for (std::size_t question = 0; question < table.questions.size(); ++question) {
        questions << questionCells(table, question, language);
        questions.back().back() = excerpt(questions.back().back());
    }
    const QByteArray alignment = 'l' + QByteArray(students.front().size() - 1, 'r');
    QString text = QStringLiteral("%1\n%2\n\n%3\n  %4\n\n%5")
                       .arg(plainName(language.pick(lesson.title)), countsText(table),
                            tableText(students, alignment.constData()), outcomeKey(),
                            tableText(questions, "rrrrl"));
    if (const QStringList remarks = remarksOn(table, Naming::Named); !remarks.isEmpty())
        text += u'\n' + remarks.join(u'\n') + u'\n';
    return text;
}

void checkMarksPath(const Call& call) {
    const QFileInfo target(call.text("o"));
    if (!QStringList{"xlsx", "csv"}.contains(target.suffix(), Qt::CaseInsensitive))
        Call::refuse("o", Text::tr("Name the table to write, ending in .xlsx or .csv."));
    if (target.exists() && std::ranges::any_of(call.files(), [&](const QString& path) {
            return QFileInfo(path) == target;
        }))
        Call::refuse("o",
                     Text::tr("That file holds the results. Choose another name for the marks."));
}

} // namespace

QByteArray marksReport(const CommandInput& input) {
    const Call& call = input.call;
    if (call.files().size() < 2)
        refuseCall(Text::tr(
            "Name the lesson, then the files with the results, as in “guesswork marks halving.guesswork form.csv”."));
    if (call.has("o"))
        checkMarksPath(call);
    const Lesson lesson = withPlainNotes(lessonOf(call, input.console));
    std::vector<HandIn> handIns;
    for (const QString& path : call.files().mid(1))
        handIns.push_back(
            readHandIn({path, readFile(path)}, call.text("encoding").trimmed(), input.task));
    const MarkTable table = markHandIns(lesson, handIns);
    if (std::ranges::all_of(handIns, [](const HandIn& each) { return each.results.empty(); }))
        refuseData(leftOutText(table, table.leftOut.front(), Naming::Named));
    if (call.has("o"))
        writeFile(call.text("o"), homeworkMarksFile(call.text("o"), table, input.language).bytes);
    if (call.has("json"))
        return markTableJson(table);
    if (!call.has("csv"))
        return markTableText(lesson, table, input.language).toUtf8();
    for (const QString& remark : remarksOn(table, Naming::Named))
        input.console.tell(remark);
    return homeworkCsv(table);
}

} // namespace guesswork

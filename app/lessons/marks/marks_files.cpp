#include "lessons/marks/marks_files.h"

#include "base/text.h"
#include "feature/xlsx_writer.h"
#include "lessons/marks/marks_text.h"
#include "model/data_export.h"

namespace guesswork {
namespace {

XlsxTable studentsTab(const MarkTable& table) {
    XlsxTable tab{Text::tr("By student"), studentHeadings(table), {}};
    tab.headings.insert(2, Text::tr("Questions"));
    for (std::size_t student = 0; student < table.students.size(); ++student) {
        const HomeworkResult& result = table.students[student].result;
        std::vector<XlsxCell> cells{studentCells(table, student, Naming::Named).front(),
                                    static_cast<double>(result.right()),
                                    static_cast<double>(result.outcomes.size())};
        for (const TryOutcome outcome : result.outcomes)
            cells.push_back(outcome == TryOutcome::Unanswered
                                ? XlsxCell(QString())
                                : XlsxCell(outcome == TryOutcome::Right ? 1.0 : 0.0));
        tab.rows.push_back(std::move(cells));
    }
    return tab;
}

XlsxTable questionsTab(const MarkTable& table, const Language& language) {
    XlsxTable tab{Text::tr("By question"), questionHeadings(), {}};
    for (const MarkedQuestion& question : table.questions)
        tab.rows.push_back(
            {static_cast<double>(tab.rows.size() + 1), static_cast<double>(question.scene + 1),
             static_cast<double>(question.right), static_cast<double>(question.answered),
             plainName(language.pick(question.note))});
    return tab;
}

} // namespace

QByteArray homeworkCsv(const MarkTable& table) {
    QByteArray csv = "name,right,asked";
    for (qint64 question = 1; question <= std::ssize(table.questions); ++question)
        csv += ",q" + QByteArray::number(question);
    csv += '\n';
    for (const MarkedStudent& student : table.students) {
        csv += csvCell(student.result.name) + ',' +
               QByteArray::number(qint64{student.result.right()}) + ',' +
               QByteArray::number(qint64{std::ssize(table.questions)});
        for (const TryOutcome outcome : student.result.outcomes)
            csv += outcome == TryOutcome::Unanswered ? ","
                   : outcome == TryOutcome::Right    ? ",1"
                                                     : ",0";
        csv += '\n';
    }
    return csv;
}

NamedBytes homeworkMarksFile(const QString& name, const MarkTable& table,
                             const Language& language) {
    // Excel reads names as UTF-8 only after a byte order mark.
    if (name.endsWith(u".csv", Qt::CaseInsensitive))
        return {name, "\xEF\xBB\xBF" + homeworkCsv(table)};
    std::vector<XlsxTable> tabs{studentsTab(table), questionsTab(table, language)};
    XlsxTable remarks{Text::tr("Remarks"), {Text::tr("Remarks")}, {}};
    for (const QString& remark : remarksOn(table, Naming::Named))
        remarks.rows.push_back({remark});
    if (!remarks.rows.empty())
        tabs.push_back(std::move(remarks));
    return {name, xlsxBytes(tabs)};
}

} // namespace guesswork

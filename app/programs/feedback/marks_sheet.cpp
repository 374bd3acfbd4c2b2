#include "programs/feedback/marks_sheet.h"

#include "base/format.h"
#include "base/text.h"
#include "feature/xlsx_writer.h"
#include "model/data_export.h"
#include "programs/judging/verdict_text.h"

namespace guesswork {
namespace {

/// Empty for a figure that does not apply.
QByteArray csvFigure(std::optional<double> figure) {
    return figure ? QByteArray::number(*figure, 'g', 15) : QByteArray();
}

XlsxCell xlsxFigure(std::optional<double> figure) {
    return figure ? XlsxCell(*figure) : XlsxCell(QString());
}

struct MarkFigures {
    std::optional<double> passed, tried, mean, worst, line;
};

MarkFigures figuresOf(const Judgement& judgement) {
    MarkFigures figures{.mean = judgement.mean, .worst = judgement.worst};
    if (judgement.tried() > 0) {
        figures.passed = judgement.passed();
        figures.tried = judgement.tried();
    }
    if (judgement.line > 0)
        figures.line = judgement.line;
    return figures;
}

/// `program` is null for a student who has none.
QByteArray csvRowOf(const StudentMark& mark, const MarkedProgram* program) {
    const MarkFigures figures = program ? figuresOf(program->judgement) : MarkFigures();
    const auto verdict =
        program && !mark.note.verdict ? program->judgement.verdict() : mark.verdict();
    return QByteArrayList{csvCell(program ? program->file.name : QString()),
                          markName(verdict).toUtf8(),
                          csvFigure(figures.mean),
                          csvFigure(figures.worst),
                          csvFigure(figures.line),
                          csvCell(program ? program->judgement.call : QString()),
                          csvCell(program ? judgementText(program->judgement) : mark.reason()),
                          csvCell(mark.name),
                          markName(mark.verdict()).toUtf8(),
                          csvFigure(figures.passed),
                          csvFigure(figures.tried),
                          csvCell(mark.note.comment),
                          csvCell(skippedLines(mark.skipped).join(u' '))}
               .join(',') +
           '\n';
}

std::vector<XlsxCell> xlsxRowOf(const StudentMark& mark) {
    const MarkFigures figures =
        mark.programs.size() == 1 ? figuresOf(mark.programs.front().judgement) : MarkFigures();
    QStringList files;
    for (const MarkedProgram& program : mark.programs)
        files << fileNameOf(program.file.name);
    return {mark.name,
            markTitle(mark.verdict()),
            xlsxFigure(figures.passed),
            xlsxFigure(figures.tried),
            xlsxFigure(figures.mean),
            xlsxFigure(figures.worst),
            xlsxFigure(figures.line),
            mark.reason(),
            mark.note.comment,
            mark.verdict() == mark.judgedVerdict() ? QString() : markTitle(mark.judgedVerdict()),
            listText(files)};
}

} // namespace

QByteArray marksCsv(const std::vector<StudentMark>& marks) {
    QByteArray csv = "file,verdict,mean,worst,line,call,message,"
                     "student,student_verdict,passed,tried,comment,skipped\n";
    for (const StudentMark& mark : marks) {
        for (const MarkedProgram& program : mark.programs)
            csv += csvRowOf(mark, &program);
        if (mark.programs.empty())
            csv += csvRowOf(mark, nullptr);
    }
    return csv;
}

QByteArray marksXlsx(const std::vector<StudentMark>& marks) {
    XlsxTable students{Text::tr("Marks"),
                       {Text::tr("Student"), Text::tr("Verdict"), Text::tr("Cases passed"),
                        Text::tr("Cases tried"), Text::tr("Mean"), Text::tr("Worst"),
                        Text::tr("Line at fault"), Text::tr("Reason"), Text::tr("Comment"),
                        Text::tr("Changed from"), Text::tr("File")}};
    XlsxTable skipped{Text::tr("Skipped files"),
                      {Text::tr("Student"), Text::tr("File"), Text::tr("Reason")}};
    for (const StudentMark& mark : marks) {
        students.rows.push_back(xlsxRowOf(mark));
        for (const SkippedFile& file : mark.skipped)
            skipped.rows.push_back({mark.name, file.file, skipText(file.reason)});
    }
    return skipped.rows.empty() ? xlsxBytes({students}) : xlsxBytes({students, skipped});
}

QByteArray marksFile(const QString& name, const std::vector<StudentMark>& marks) {
    // Excel takes a CSV file for UTF-8 only by its byte order mark.
    return name.endsWith(u".csv", Qt::CaseInsensitive) ? "\xEF\xBB\xBF" + marksCsv(marks)
                                                       : marksXlsx(marks);
}

} // namespace guesswork

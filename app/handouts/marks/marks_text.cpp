#include "handouts/marks/marks_text.h"

#include "base/format.h"
#include "base/text.h"
#include "handouts/marks/result_code.h"
#include "model/data_export.h"

namespace guesswork {
namespace {

QString fileText(const MarkTable& table, std::size_t file, Naming naming) {
    return naming == Naming::Named ? plainName(table.files[static_cast<qsizetype>(file)])
                                   : Text::tr("File %1").arg(file + 1);
}

QString placeText(const MarkTable& table, HandInPlace place, Naming naming) {
    return Text::tr("%1, line %2")
        .arg(fileText(table, place.file, naming), QString::number(place.line));
}

QString studentText(const MarkTable& table, std::size_t student, Naming naming) {
    return naming == Naming::Named ? table.students[student].result.name
                                   : Text::tr("Student %1").arg(student + 1);
}

} // namespace

QString countsText(const MarkTable& table) {
    return joined(Text::tr("Students marked: %1.").arg(table.students.size()),
                  table.leftOut.empty()
                      ? QString()
                      : Text::tr("Not in the table: %1.").arg(table.leftOut.size()));
}

QStringList studentHeadings(const MarkTable& table) {
    QStringList headings{Text::tr("Name"), Text::tr("Right at first try")};
    for (std::size_t question = 1; question <= table.questions.size(); ++question)
        headings << QString::number(question);
    return headings;
}

QStringList studentCells(const MarkTable& table, std::size_t student, Naming naming) {
    const HomeworkResult& result = table.students[student].result;
    QStringList cells{studentText(table, student, naming),
                      QStringLiteral("%1/%2").arg(result.right()).arg(result.outcomes.size())};
    for (const TryOutcome outcome : result.outcomes)
        cells << outcomeSign(outcome);
    return cells;
}

QStringList questionHeadings() {
    return {Text::tr("No."), Text::tr("Scene"), Text::tr("Right at first try"),
            Text::tr("Answered"), Text::tr("What was asked")};
}

QStringList questionCells(const MarkTable& table, std::size_t question, const Language& language) {
    const MarkedQuestion& marked = table.questions[question];
    return {QString::number(question + 1), QString::number(marked.scene + 1),
            QString::number(marked.right), QString::number(marked.answered),
            plainName(language.pick(marked.note))};
}

QString leftOutText(const MarkTable& table, const LeftOut& leftOut, Naming naming) {
    const QString place = placeText(table, leftOut.place, naming);
    const QString source =
        naming == Naming::Named ? Text::tr("%1 (%2)").arg(place, excerpt(leftOut.name)) : place;
    const auto twice = [&](const QString& sentence) {
        return sentence.arg(place, studentText(table, leftOut.student, naming),
                            placeText(table, table.students[leftOut.student].place, naming));
    };
    switch (leftOut.kind) {
    case LeftOut::Kind::Damaged:
        return Text::tr("%1: this result is damaged. Ask for it again, copied whole.").arg(source);
    case LeftOut::Kind::OtherLesson:
        return Text::
            tr("%1: this result is from another lesson, or the questions have changed since. Mark it with the lesson that its homework was made from.")
                .arg(source);
    case LeftOut::Kind::Repeated:
        return twice(
            Text::tr("%1: %2 handed in twice. It is the same result (%3), and counts once."));
    case LeftOut::Kind::Superseded:
        return twice(Text::tr("%1: %2 handed in twice. The fuller result counts (%3)."));
    case LeftOut::Kind::Retried:
        return joined(
            twice(Text::tr("%1: %2 handed in twice, with other answers. The first counts (%3).")),
            Text::tr(
                "This one has %1 of %2 right. Two students of one name should each add a letter.")
                .arg(leftOut.right)
                .arg(table.questions.size()));
    case LeftOut::Kind::NoResult:
        break;
    }
    return Text::tr("%1 holds no result. A result has a code that starts with GW1.")
        .arg(fileText(table, leftOut.place.file, naming));
}

QString outcomeSign(TryOutcome outcome) {
    return QStringView(u"–✓○×")[static_cast<int>(outcome)];
}

QString outcomeText(TryOutcome outcome) {
    switch (outcome) {
    case TryOutcome::Right:
        return Text::tr("right at the first try");
    case TryOutcome::RightLater:
        return Text::tr("right at a later try");
    case TryOutcome::Wrong:
        return Text::tr("not right");
    case TryOutcome::Unanswered:
        break;
    }
    return Text::tr("not answered");
}

QString outcomeKey() {
    QStringList parts;
    for (const TryOutcome outcome :
         {TryOutcome::Right, TryOutcome::RightLater, TryOutcome::Wrong, TryOutcome::Unanswered})
        parts << outcomeSign(outcome) + u' ' + outcomeText(outcome);
    return parts.join(QStringLiteral("    "));
}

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

} // namespace guesswork

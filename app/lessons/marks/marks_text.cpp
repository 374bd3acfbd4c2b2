#include "lessons/marks/marks_text.h"

#include "base/format.h"
#include "base/text.h"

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
    const MarkedStudent& marked = table.students[student];
    if (naming == Naming::Nameless)
        return Text::tr("Student %1").arg(student + 1);
    return marked.namesake == 0
               ? marked.result.name
               : Text::tr("%1 (%2)").arg(marked.result.name, QString::number(marked.namesake));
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
    case LeftOut::Kind::NoResult:
        break;
    }
    return Text::tr("%1 holds no result. A result has a code that starts with GW.")
        .arg(fileText(table, leftOut.place.file, naming));
}

QStringList remarksOn(const MarkTable& table, Naming naming) {
    QStringList remarks;
    for (const LeftOut& leftOut : table.leftOut)
        remarks << leftOutText(table, leftOut, naming);
    for (std::size_t student = 0; student < table.students.size(); ++student) {
        if (table.students[student].namesake > 1)
            remarks
                << Text::tr(
                       "%1: %2 has the name of an earlier row, but other work. It is another student, or one who started again.")
                       .arg(placeText(table, table.students[student].place, naming),
                            studentText(table, student, naming));
    }
    return remarks;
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

} // namespace guesswork

#include "handouts/marks/marks.h"

#include "base/failure.h"
#include "base/text.h"
#include "picks/sheets/sheet_xlsx.h"

#include <QHash>

#include <algorithm>

namespace guesswork {
namespace {

QString linesOf(const Sheet& sheet) {
    QString text;
    Count line = 1;
    for (const SheetRow& row : sheet.rows) {
        for (; line < row.number; ++line)
            text += u'\n';
        text += row.text().simplified();
    }
    return text;
}

/// Whether the later result keeps every first try of the earlier one.
bool goesOnFrom(const HomeworkResult& earlier, const HomeworkResult& later) {
    return std::ranges::equal(earlier.outcomes, later.outcomes, [](TryOutcome was, TryOutcome is) {
        return was == is || was == TryOutcome::Unanswered ||
               (was == TryOutcome::Wrong && is == TryOutcome::RightLater);
    });
}

/// For a name that is in the table already. Files come in any order, so either may be the later.
LeftOut settle(MarkedStudent& counted, MarkedStudent other, std::size_t student) {
    using Kind = LeftOut::Kind;
    Kind kind = Kind::Superseded;
    if (other.result.outcomes == counted.result.outcomes)
        kind = Kind::Repeated;
    else if (goesOnFrom(counted.result, other.result))
        std::swap(counted, other);
    else if (!goesOnFrom(other.result, counted.result))
        kind = Kind::Retried;
    return {kind, other.place, other.result.name, other.result.right(), student};
}

} // namespace

HandIn readHandIn(const NamedBytes& file, const QString& encoding, const Task& task) {
    const QString text = file.bytes.startsWith("PK\3\4")
                             ? linesOf(cellsOfXlsx(file.name, file.bytes, task))
                             : decodeText(file.name, file.bytes, encoding).text;
    return {file.name, findResults(text, task)};
}

MarkTable markHandIns(const Lesson& lesson, const std::vector<HandIn>& handIns) {
    MarkTable table;
    for (std::size_t scene = 0; scene < lesson.scenes.size(); ++scene)
        if (lesson.scenes[scene].teaching.quiz)
            table.questions.push_back({scene, lesson.scenes[scene].teaching.note});
    if (table.questions.empty())
        refuseData(Text::tr(
            "This lesson has no checked question, so there is nothing to mark. Choose the lesson that the homework was made from."));

    const quint32 fingerprint = questionsFingerprint(lesson);
    QHash<QString, std::size_t> rows;
    const auto take = [&](const FoundResult& found, HandInPlace place) {
        if (!found.result) {
            table.leftOut.push_back({LeftOut::Kind::Damaged, place, found.name});
            return;
        }
        const MarkedStudent student{*found.result, place};
        const QString& name = student.result.name;
        const QString key =
            name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u' ');
        if (student.result.fingerprint != fingerprint ||
            student.result.outcomes.size() != table.questions.size()) {
            table.leftOut.push_back({LeftOut::Kind::OtherLesson, place, name});
        } else if (rows.contains(key)) {
            table.leftOut.push_back(settle(table.students[rows[key]], student, rows[key]));
        } else {
            rows[key] = table.students.size();
            table.students.push_back(student);
        }
    };
    for (std::size_t file = 0; file < handIns.size(); ++file) {
        table.files << handIns[file].name;
        if (handIns[file].results.empty())
            table.leftOut.push_back({LeftOut::Kind::NoResult, {file}});
        for (const FoundResult& found : handIns[file].results)
            take(found, {file, found.line});
    }

    for (const MarkedStudent& student : table.students)
        for (std::size_t index = 0; index < table.questions.size(); ++index) {
            const TryOutcome outcome = student.result.outcomes[index];
            table.questions[index].right += outcome == TryOutcome::Right ? 1 : 0;
            table.questions[index].answered += outcome == TryOutcome::Unanswered ? 0 : 1;
        }
    return table;
}

} // namespace guesswork

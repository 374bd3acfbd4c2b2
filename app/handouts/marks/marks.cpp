#include "handouts/marks/marks.h"

#include "base/failure.h"
#include "base/text.h"
#include "handouts/marks/fingerprint.h"
#include "lessons/notes/formatted_text.h"
#include "picks/sheets/sheet_text.h"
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

/// Whether both come from one student's page, one perhaps further on than the other.
bool isSameWork(const HomeworkResult& one, const HomeworkResult& other) {
    return (!one.page || !other.page || one.page == other.page) &&
           (goesOnFrom(one, other) || goesOnFrom(other, one));
}

/// Keeps the fuller of two results of the same work. Files come in any order, so either may be it.
LeftOut settle(MarkedStudent& counted, MarkedStudent other, std::size_t student) {
    const bool same = other.result.outcomes == counted.result.outcomes;
    const auto page = counted.result.page ? counted.result.page : other.result.page;
    if (!same && goesOnFrom(counted.result, other.result))
        std::swap(counted, other);
    counted.result.page = page;
    return {same ? LeftOut::Kind::Repeated : LeftOut::Kind::Superseded, other.place,
            other.result.name, student};
}

} // namespace

HandIn readHandIn(const NamedBytes& file, const QString& encoding, const Task& task) {
    if (!isWorkbook(file.bytes))
        return {file.name, findResults(decodeText(file.name, file.bytes, encoding).text, task)};
    HandIn handIn{file.name, {}};
    Workbook book(file.name, file.bytes, task);
    for (const QString& worksheet : book.visible())
        std::ranges::move(findResults(linesOf(book.cellsOf(worksheet)), task),
                          std::back_inserter(handIn.results));
    return handIn;
}

Lesson withPlainNotes(Lesson lesson) {
    for (Scene& scene : lesson.scenes)
        for (QString& note : scene.teaching.note)
            note = wordsIn(formatted(note, scene.teaching.markdown));
    return lesson;
}

MarkTable markHandIns(const Lesson& lesson, const std::vector<HandIn>& handIns) {
    MarkTable table;
    for (std::size_t scene = 0; scene < lesson.scenes.size(); ++scene)
        if (lesson.scenes[scene].teaching.quiz)
            table.questions.push_back({scene, lesson.scenes[scene].teaching.note});
    if (table.questions.empty())
        refuseData(Text::tr(
            "This lesson has no checked question, so there is nothing to mark. Choose the lesson that the homework was made from."));

    const std::set<quint32> fingerprints = acceptedFingerprints(lesson);
    QHash<QString, std::vector<std::size_t>> rowsByName;
    const auto take = [&](const FoundResult& found, HandInPlace place) {
        if (!found.result) {
            table.leftOut.push_back({LeftOut::Kind::Damaged, place, found.name});
            return;
        }
        const MarkedStudent student{*found.result, place};
        const QString& name = student.result.name;
        if (!fingerprints.contains(student.result.fingerprint) ||
            student.result.outcomes.size() != table.questions.size()) {
            table.leftOut.push_back({LeftOut::Kind::OtherLesson, place, name});
            return;
        }
        std::vector<std::size_t>& rows =
            rowsByName[name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u' ')];
        const auto earlier = std::ranges::find_if(rows, [&](std::size_t row) {
            return isSameWork(table.students[row].result, student.result);
        });
        if (earlier != rows.end()) {
            table.leftOut.push_back(settle(table.students[*earlier], student, *earlier));
        } else {
            rows.push_back(table.students.size());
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

    for (const std::vector<std::size_t>& rows : std::as_const(rowsByName))
        for (std::size_t index = 0; rows.size() > 1 && index < rows.size(); ++index)
            table.students[rows[index]].namesake = static_cast<Count>(index) + 1;
    for (const MarkedStudent& student : table.students)
        for (std::size_t index = 0; index < table.questions.size(); ++index) {
            const TryOutcome outcome = student.result.outcomes[index];
            table.questions[index].right += outcome == TryOutcome::Right ? 1 : 0;
            table.questions[index].answered += outcome == TryOutcome::Unanswered ? 0 : 1;
        }
    return table;
}

} // namespace guesswork

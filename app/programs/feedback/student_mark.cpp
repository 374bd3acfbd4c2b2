#include "programs/feedback/student_mark.h"

#include "base/text.h"
#include "programs/hand_ins/helper_files.h"
#include "programs/judging/verdict_text.h"

#include <algorithm>

namespace guesswork {

std::optional<Verdict> StudentMark::judgedVerdict() const {
    if (programs.empty())
        return {};
    const Verdict first = programs.front().judgement.verdict();
    const auto agrees = [first](const MarkedProgram& one) {
        return one.judgement.verdict() == first;
    };
    return std::ranges::all_of(programs, agrees) ? first : Verdict::Unclear;
}

QString StudentMark::reason() const {
    if (programs.empty())
        return Text::tr("No program was handed in.");
    if (programs.size() == 1)
        return judgementText(programs.front().judgement);
    QStringList lines;
    for (const MarkedProgram& program : programs)
        lines << Text::tr("%1: %2").arg(fileNameOf(program.file.name),
                                        judgementText(program.judgement));
    return lines.join(u'\n');
}

std::vector<SkippedFile> skippedOf(const HandIns& handIns, const Student& student) {
    std::vector<SkippedFile> theirs = handIns.skipped;
    std::erase_if(theirs,
                  [&](const SkippedFile& one) { return !student.files.contains(one.file); });
    return theirs;
}

std::vector<StudentMark> marksOf(const HandIns& handIns, const std::vector<Judgement>& judgements) {
    std::vector<const Judgement*> judged;
    judged.reserve(judgements.size());
    for (const Judgement& judgement : judgements)
        judged.push_back(&judgement);
    const std::vector<bool> helpers = findHelpers(handIns, judged);
    std::vector<StudentMark> marks;
    for (const Student& student : handIns.students) {
        StudentMark& mark = marks.emplace_back(
            StudentMark{.name = student.name, .skipped = skippedOf(handIns, student)});
        for (const std::size_t index : student.programs) {
            if (helpers[index])
                mark.skipped.push_back({handIns.programs[index].name, SkipReason::Helper});
            else
                mark.programs.push_back({handIns.programs[index], judgements[index]});
        }
    }
    return marks;
}

QString markName(std::optional<Verdict> verdict) {
    return verdict ? QString(nameOf(verdictNames, *verdict)) : QStringLiteral("missing");
}

QString markTitle(std::optional<Verdict> verdict) {
    return verdict ? verdictTitle(*verdict) : Text::tr("No program");
}

QString fileNameOf(const QString& path) {
    return path.section(u'/', -1);
}

QStringList skippedLines(const std::vector<SkippedFile>& skipped) {
    QStringList lines;
    for (const SkippedFile& one : skipped)
        lines << Text::tr("%1: %2").arg(fileNameOf(one.file), skipText(one.reason));
    return lines;
}

} // namespace guesswork

#include "programs/page/class_list.h"

#include "programs/hand_ins/helper_files.h"
#include "programs/runs/anonymous_program.h"

#include <QRandomGenerator>

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

/// A to Z, then AA.
QString lettersOf(std::size_t index) {
    constexpr std::size_t alphabet = 26;
    return (index < alphabet ? QString() : lettersOf(index / alphabet - 1)) +
           QChar(u'A' + static_cast<int>(index % alphabet));
}

} // namespace

ProgramSource sourceOf(Program file, NameMask mask) {
    JudgedProgramPtr shown = judgedProgramOf(file, {}, mask);
    return {std::move(file), std::move(mask), std::move(shown)};
}

ClassList::ClassList(HandIns handIns) : handIns_(std::move(handIns)) {
    std::vector<std::size_t> students(handIns_.students.size());
    std::iota(students.begin(), students.end(), 0);
    std::shuffle(students.begin(), students.end(), *QRandomGenerator::global());
    for (std::size_t place = 0; place < students.size(); ++place)
        addEntries(students[place], place);
}

void ClassList::addEntries(std::size_t student, std::size_t place) {
    const Student& author = handIns_.students[student];
    if (author.programs.empty())
        entries_.push_back(
            {student, {}, lettersOf(place), sourceOf({}, NameMask(author.givenNames))});
    for (int number = 0; const std::size_t program : author.programs) {
        const Program& file = handIns_.programs[program];
        const QString suffix = author.programs.size() > 1 ? QString::number(++number) : QString();
        entries_.push_back({student, program, lettersOf(place) + suffix,
                            sourceOf(file, maskOf(file, author.givenNames))});
    }
}

std::optional<std::size_t> ClassList::find(const JudgedProgramPtr& shown) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (entries_[index].source.shown == shown)
            return index;
    }
    return {};
}

std::size_t ClassList::standInFor(std::size_t entry) const {
    for (std::size_t index = 0; entries_[entry].isHelper && index < entries_.size(); ++index) {
        if (entries_[index].student == entries_[entry].student && !entries_[index].isHelper)
            return index;
    }
    return entry;
}

QString ClassList::nameOf(std::size_t entry) const {
    const std::size_t student = entries_[entry].student;
    const auto isTheirs = [student](const Entry& one) {
        return one.student == student && !one.isHelper;
    };
    const QString& name = handIns_.students[student].name;
    return std::ranges::count_if(entries_, isTheirs) > 1
               ? name + QStringLiteral(" · ") + fileNameOf(entries_[entry].source.file.name)
               : name;
}

void ClassList::add(Program program) {
    handIns_.students.push_back({program.name, {program.name}, {handIns_.programs.size()}, {}});
    handIns_.programs.push_back(std::move(program));
    addEntries(handIns_.students.size() - 1, handIns_.students.size() - 1);
}

void ClassList::setResult(std::size_t entry, ProgramSource judged) {
    entries_.at(entry).source = std::move(judged);
    if (!isMarked())
        return;
    const std::vector<bool> helpers = findHelpers(handIns_, judgements());
    for (Entry& each : entries_)
        each.isHelper = each.program && helpers[*each.program];
}

void ClassList::forgetResults() {
    for (Entry& entry : entries_) {
        entry.source = sourceOf(std::move(entry.source.file), std::move(entry.source.mask));
        entry.isHelper = false;
    }
}

bool ClassList::isMarked() const {
    return !entries_.empty() && std::ranges::all_of(entries_, [](const Entry& entry) {
        return !entry.program || entry.source.judgement;
    });
}

std::vector<const Judgement*> ClassList::judgements() const {
    std::vector<const Judgement*> all(handIns_.programs.size());
    for (const Entry& entry : entries_) {
        if (entry.program)
            all[*entry.program] = entry.source.judgement.get();
    }
    return all;
}

std::vector<StudentMark> ClassList::marks() const {
    std::vector<Judgement> all;
    for (const Judgement* judgement : judgements())
        all.push_back(*judgement);
    return marksOf(handIns_, all);
}

} // namespace guesswork

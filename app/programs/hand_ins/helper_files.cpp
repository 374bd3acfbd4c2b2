#include "programs/hand_ins/helper_files.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// How much a judgement says about the task.
enum class Evidence { None, Doubtful, Clear };

Evidence evidenceOf(const Judgement& judgement) {
    if (judgement.finding == Finding::NothingToCall)
        return Evidence::None;
    return judgement.verdict() == Verdict::Unclear || judgement.verdict() == Verdict::Unreadable
               ? Evidence::Doubtful
               : Evidence::Clear;
}

bool usesProgram(const Program& user, const Program& used) {
    return usesFile({user.path, codeOf(user)}, used.path);
}

} // namespace

bool usesFile(const NamedBytes& user, const QString& usedName) {
    const QFileInfo used(usedName);
    const QString suffix = used.suffix().toLower();
    const QString stem = QRegularExpression::escape(used.completeBaseName());
    QString pattern = R"(#\s*include\s*"(?:[^"\n]*/)?%1\.[ch][cpx+]*")";
    if (suffix.startsWith(u"py"))
        pattern = R"((?m)^\s*(?:from|import)\s[\w., ]*\b%1\b)";
    else if (suffix == u"java")
        pattern = R"(\bnew\s+%1\b|\b%1\s*\.\s*\w+\s*\(|\b(?:extends|implements)\s+%1\b)";
    else if (suffix.endsWith(u"js"))
        pattern = R"(\b(?:require|from|import)\W+(?:[\w.]*/)+%1(?:\.[cm]?js)?['"`])";
    return user.name != usedName &&
           QString::fromUtf8(user.bytes)
               .contains(QRegularExpression(pattern.arg(stem),
                                            QRegularExpression::UseUnicodePropertiesOption));
}

std::vector<bool> findHelpers(const HandIns& handIns,
                              const std::vector<const Judgement*>& judgements) {
    const auto givesWayTo = [&](std::size_t one, std::size_t other) {
        if (!judgements[one] || !judgements[other])
            return false;
        const Evidence own = evidenceOf(*judgements[one]);
        const Evidence others = evidenceOf(*judgements[other]);
        if (own > others || one == other)
            return false;
        const bool isUsed = usesProgram(handIns.programs[other], handIns.programs[one]);
        const bool uses = usesProgram(handIns.programs[one], handIns.programs[other]);
        return own == others ? isUsed && !uses : own == Evidence::None || isUsed || uses;
    };
    std::vector<bool> helpers(handIns.programs.size());
    for (const Student& student : handIns.students) {
        for (const std::size_t one : student.programs) {
            // A file that has given way keeps no other out, so one always remains.
            helpers[one] = std::ranges::any_of(student.programs, [&](std::size_t other) {
                return !helpers[other] && givesWayTo(one, other);
            });
        }
    }
    return helpers;
}

} // namespace guesswork

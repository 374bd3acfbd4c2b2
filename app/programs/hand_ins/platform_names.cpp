#include "programs/hand_ins/platform_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// "Anna Lee_101_assignsubmission_file", with "_search.py" after it where there are no folders.
std::optional<PlatformName> moodleName(const QString& name) {
    static const QRegularExpression form(R"(^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$)");
    const auto match = form.match(name);
    if (!match.hasMatch())
        return {};
    return PlatformName{match.captured(1), match.captured(2), match.captured(3)};
}

/// "leeanna_LATE_31_77_search-1.py": the student's number, the upload's, and -1 for a second try.
std::optional<PlatformName> canvasName(const QString& name, const QStringList& all) {
    static const QRegularExpression form(
        R"(^(([^_\d]*?)(?:_LATE|_late)?(?:_|^|(?=\d+_question_))(\d+)_)"
        R"((?:(?:question_\d+_)?\d+_|(?=(?:text|link)\.html$)))(.+\..+)$)");
    const auto match = form.match(name);
    const auto startsAlike = [&](const QString& other) {
        return other.startsWith(match.captured(1));
    };
    // No two uploads share a number, as "week_3_1_anna.py" and "week_3_1_ben.py" would.
    if (!match.hasMatch() || std::ranges::count_if(all, startsAlike) > 1)
        return {};
    static const QRegularExpression retry(R"(-\d+(?=\.\w+$))");
    // Canvas leaves out a name that has no Latin letters.
    return PlatformName{match.captured(match.captured(2).isEmpty() ? 3 : 2), match.captured(3),
                        match.captured(4).remove(retry)};
}

/// "Week 3_alee_attempt_2026-09-01-10-11-12_search.py", or ".txt" after the time for the receipt.
std::optional<PlatformName> blackboardName(const QString& name, const QStringList& all) {
    static const QRegularExpression form(
        R"(^(.+_.+)_(?:attempt|尝试|嘗試)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$)");
    const auto match = form.match(name);
    if (!match.hasMatch())
        return {};
    // Both the title and the user's name may hold _, so the title is what all files share.
    const QString titleAndUser = match.captured(1);
    QString title = titleAndUser.section(u'_', 0, -2);
    for (const QString& other : all) {
        while (title.contains(u'_') && !other.startsWith(title + u'_') && other.contains(form))
            title = title.section(u'_', 0, -2);
    }
    const QString user = titleAndUser.mid(title.size() + 1);
    return PlatformName{user, user, match.captured(3), match.captured(2)};
}

} // namespace

std::vector<std::optional<PlatformName>> readPlatformNames(const QStringList& names) {
    std::vector<std::optional<PlatformName>> read;
    for (const QString& name : names) {
        std::optional<PlatformName> told = moodleName(name);
        if (!told)
            told = blackboardName(name, names);
        read.push_back(told ? told : canvasName(name, names));
    }
    return read;
}

} // namespace guesswork

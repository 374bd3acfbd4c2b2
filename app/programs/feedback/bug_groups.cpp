#include "programs/feedback/bug_groups.h"

#include "base/format.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace guesswork {
namespace {

enum class Bug {
    Other, ///< nothing more is known than the verdict
    OneByOne,
    Random,
    WrongHalf,
    OneLook,
    OneItemLeft,
    MissesItems,
    WrongWhenFound,
    WrongWhenAbsent,
    UnevenLists,
    AtAnEnd,
    GivesUp,
    LowStays,
    HighStays,
    MiddleStays,
    Recursion,
    OutsideTheList,
    Raises,
};

/// Where the target lies from a look: above it if positive.
Value sideOfTarget(const CaseResult& result, Value look) {
    return result.tried.target - (result.tried.length > 0 ? itemOf(result.tried, look) : look);
}

bool turnsTheWrongWay(const Judgement& judgement) {
    Count turns = 0;
    for (const CaseResult& result : judgement.cases) {
        const std::vector<Value>& looks = result.looks;
        if (looks.size() < 2 || looks[0] == looks[1] || sideOfTarget(result, looks[0]) == 0)
            continue;
        if ((sideOfTarget(result, looks[0]) > 0) == (looks[1] > looks[0]))
            return false;
        ++turns;
    }
    return turns > 0;
}

bool goesOneByOne(const CaseResult& result) {
    const auto leaps = [](Value one, Value next) { return std::abs(next - one) != 1; };
    return std::ranges::adjacent_find(result.looks, leaps) == result.looks.end();
}

/// Its looks have ruled out all but the target's own place.
bool leavesOneItem(const CaseResult& result, Value index) {
    const auto isOut = [&](Value place) {
        return place < 0 || place >= result.tried.length ||
               std::ranges::count(result.looks, place) > 0;
    };
    return isOut(index - 1) && isOut(index + 1);
}

Bug bugOfWrongSearch(const Judgement& judgement) {
    const auto looksOf = [](const CaseResult& result) { return result.looks.size(); };
    if (std::ranges::max(judgement.cases, {}, looksOf).looks.size() == 1)
        return Bug::OneLook;
    std::vector<Bug> bugs;
    for (const CaseResult& result : judgement.cases) {
        if (!result.failed())
            continue;
        const std::optional<Value> index = result.tried.index();
        bugs.push_back(!index                                         ? Bug::WrongWhenAbsent
                       : std::ranges::count(result.looks, *index) > 0 ? Bug::WrongWhenFound
                       : leavesOneItem(result, *index)                ? Bug::OneItemLeft
                                                                      : Bug::MissesItems);
    }
    const auto has = [&](Bug bug) { return std::ranges::count(bugs, bug); };
    if (has(bugs.front()) == std::ssize(bugs))
        return bugs.front();
    return has(Bug::OneItemLeft) + has(Bug::MissesItems) == std::ssize(bugs) ? Bug::MissesItems
                                                                             : Bug::Other;
}

/// Students call the ends of the range by many names, so the end is told by where the target lies.
Bug bugOfStandstill(const Judgement& judgement, const CaseResult& failure) {
    static const QRegularExpression middle("^(m$|mid|guess|pivot)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (middle.match(judgement.unmoved).hasMatch())
        return Bug::MiddleStays;
    return sideOfTarget(failure, failure.looks.back()) > 0 ? Bug::LowStays : Bug::HighStays;
}

QString errorNameOf(const Judgement& judgement) {
    static const QRegularExpression name(R"(\w+(Error|Exception)\b)");
    return name.match(judgement.failure()->detail).captured();
}

Bug bugOfCrash(const Judgement& judgement) {
    static const QRegularExpression outside("IndexError|OutOfBounds|out_of_range|outside the list");
    if (!judgement.game && outside.match(judgement.failure()->detail).hasMatch())
        return Bug::OutsideTheList;
    return errorNameOf(judgement).isEmpty() ? Bug::Other : Bug::Raises;
}

Bug bugOf(const Judgement& judgement) {
    const Verdict verdict = judgement.verdict();
    if (judgement.finding == Finding::Random || judgement.finding == Finding::Heedless)
        return Bug::Random;
    if (verdict == Verdict::Slow)
        return std::ranges::all_of(judgement.cases, goesOneByOne) ? Bug::OneByOne : Bug::Other;
    const CaseResult* failure = judgement.failure();
    if (!failure || verdict == Verdict::Unclear || verdict == Verdict::Unreadable)
        return Bug::Other;
    if (!failure->tried.items.empty())
        return Bug::UnevenLists;
    if (verdict == Verdict::Crash)
        return bugOfCrash(judgement);
    if (turnsTheWrongWay(judgement))
        return Bug::WrongHalf;
    if (!judgement.unmoved.isEmpty() && !failure->looks.empty())
        return bugOfStandstill(judgement, *failure);
    if (judgement.onlyAtEnds)
        return Bug::AtAnEnd;
    if (judgement.finding == Finding::Recursion)
        return Bug::Recursion;
    if (judgement.finding == Finding::GaveUp)
        return Bug::GivesUp;
    return verdict == Verdict::Wrong && !judgement.game ? bugOfWrongSearch(judgement) : Bug::Other;
}

QString verdictGroupTitle(Verdict verdict, int count) {
    switch (verdict) {
    case Verdict::Correct:
        return Text::tr("%n are correct", nullptr, count);
    case Verdict::Slow:
        return Text::tr("%n are slow", nullptr, count);
    case Verdict::Wrong:
        return Text::tr("%n are wrong", nullptr, count);
    case Verdict::Endless:
        return Text::tr("%n never end", nullptr, count);
    case Verdict::Crash:
        return Text::tr("%n crash", nullptr, count);
    case Verdict::Unreadable:
        return Text::tr("%n cannot be read", nullptr, count);
    case Verdict::Unclear:
        break;
    }
    return Text::tr("%n are unclear", nullptr, count);
}

/// `word` is the variable or the error that the bug is about.
QString bugGroupTitle(Verdict verdict, Bug bug, int count, const QString& word) {
    switch (bug) {
    case Bug::OneByOne:
        return Text::tr("%n try one by one", nullptr, count);
    case Bug::Random:
        return Text::tr("%n guess at random", nullptr, count);
    case Bug::WrongHalf:
        return Text::tr("%n keep the wrong half", nullptr, count);
    case Bug::OneLook:
        return Text::tr("%n stop after one look", nullptr, count);
    case Bug::OneItemLeft:
        return Text::tr("%n stop one look early", nullptr, count);
    case Bug::MissesItems:
        return Text::tr("%n miss some items", nullptr, count);
    case Bug::WrongWhenFound:
        return Text::tr("%n misreport a find", nullptr, count);
    case Bug::WrongWhenAbsent:
        return Text::tr("%n fail if it is absent", nullptr, count);
    case Bug::UnevenLists:
        return Text::tr("%n fail on uneven lists", nullptr, count);
    case Bug::AtAnEnd:
        return Text::tr("%n fail only at an end", nullptr, count);
    case Bug::GivesUp:
        return Text::tr("%n give up too soon", nullptr, count);
    case Bug::LowStays:
    case Bug::HighStays:
    case Bug::MiddleStays:
        return Text::tr("%n never move %1", nullptr, count).arg(excerpt(word));
    case Bug::Recursion:
        return Text::tr("%n recurse for ever", nullptr, count);
    case Bug::OutsideTheList:
        return Text::tr("%n read outside the list", nullptr, count);
    case Bug::Raises:
        return Text::tr("%n raise %1", nullptr, count).arg(excerpt(word));
    case Bug::Other:
        break;
    }
    return verdictGroupTitle(verdict, count);
}

} // namespace

std::vector<BugGroup> groupByBug(const std::vector<const Judgement*>& judgements) {
    std::map<std::tuple<Verdict, Bug, QString>, std::vector<std::size_t>> alike;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        if (const Judgement* judgement = judgements[index]) {
            const Bug bug = bugOf(*judgement);
            const QString error = bug == Bug::Raises ? errorNameOf(*judgement) : QString();
            alike[{judgement->verdict(), bug, error}].push_back(index);
        }
    }
    std::vector<BugGroup> groups;
    for (const auto& [key, members] : alike) {
        const auto& [verdict, bug, error] = key;
        QStringList variables;
        for (const std::size_t index : members)
            variables << judgements[index]->unmoved;
        variables.sort();
        const QString usual = std::ranges::max(
            variables, {}, [&](const QString& name) { return variables.count(name); });
        groups.push_back({verdict,
                          bugGroupTitle(verdict, bug, static_cast<int>(members.size()),
                                        error.isEmpty() ? usual : error),
                          members});
    }
    std::ranges::stable_sort(groups, {}, [](const BugGroup& group) {
        return std::pair(group.verdict, -std::ssize(group.members));
    });
    return groups;
}

} // namespace guesswork

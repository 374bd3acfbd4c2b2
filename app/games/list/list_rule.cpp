#include "games/list/list_game.h"

#include "base/text.h"
#include "games/list/search_code.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"
#include "model/rule_text.h"

#include <algorithm>

namespace guesswork {
namespace {

ItemType itemTypeOf(const Scene& scene) {
    const auto isInt = [](const QString& item) {
        bool fits = false;
        item.toInt(&fits);
        return fits;
    };
    if (!holdsOnlyNumbers(scene))
        return ItemType::Word;
    return std::ranges::all_of(scene.play.items, isInt) ? ItemType::Whole : ItemType::Decimal;
}

/// `low` and `high` as they stand.
Range boundsOf(const Frame& frame) {
    return itemsAmong(frame.line().position()->span());
}

bool isNotFound(const Frame& frame) {
    return frame.line().isOver() && boundsOf(frame).empty();
}

void writePseudocode(RuleWriter& rule) {
    const Frame& frame = rule.frame;
    const PlayedTurn* open = frame.line().openGuess();
    const PlayedTurn* turn = open ? open : rule.answered;
    const Range bounds = boundsOf(frame);
    const auto real = [](bool known, Value value, const char* name) {
        return known ? QString::number(value) : QString(name);
    };
    rule.rule.lines << Text::tr("while low ≤ high");
    rule.add(QStringLiteral("mid ← ") +
                 rule.choice(real(open, bounds.low, "low"), real(open, bounds.high, "high")),
             open, open ? QString::number(open->move.guess) : QString());
    const QString item = turn ? guessLabel(*frame.scene, turn->move.guess) : Text::tr("item[mid]");
    rule.add(Text::tr("if target = %1: found").arg(item), rule.heard(Answer::Correct));
    const auto move = [&](const QString& line, Answer answer, Value bound) {
        // An item that was already ruled out moves no bound.
        const bool moves = rule.heard(answer) && !turn->contradicts &&
                           turn->before->allows(secretOfItem(turn->move.guess));
        rule.add(line.arg(item, real(moves, moves ? turn->move.guess : 0, "mid")),
                 rule.heard(answer), moves ? QString::number(bound) : QString());
    };
    move(Text::tr("if target > %1: low ← %2 + 1"), Answer::Higher, bounds.low);
    move(Text::tr("if target < %1: high ← %2 − 1"), Answer::Lower, bounds.high);
    if (isNotFound(frame))
        rule.rule.lit = rule.rule.lines.size();
    rule.rule.lines
        << (isNotFound(frame)
                ? Text::tr("not found, as low = %1 > high = %2").arg(bounds.low).arg(bounds.high)
                : Text::tr("not found"));
}

void writeCode(RuleWriter& rule, CodeLanguage language) {
    const Frame& frame = rule.frame;
    const SearchCode code =
        searchCode(language, frame.scene->play.strategy, itemTypeOf(*frame.scene));
    const Range bounds = boundsOf(frame);
    const auto light = [&](qsizetype line, const QString& values) {
        rule.rule = {code.search, line, code.support};
        rule.rule.lines[line] += (language == CodeLanguage::Python ? "  # " : "  // ") + values;
    };
    if (const PlayedTurn* open = frame.line().openGuess())
        light(SearchCode::Pick, QString::number(open->move.guess));
    else if (isNotFound(frame))
        light(code.notFound, QStringLiteral("low %1 > high %2").arg(bounds.low).arg(bounds.high));
    else if (rule.heard(Answer::Correct))
        light(SearchCode::Found, QString::number(rule.answered->move.guess));
    else if (rule.heard(Answer::Higher))
        light(SearchCode::Higher, QString::number(bounds.low));
    else if (rule.heard(Answer::Lower))
        light(SearchCode::Lower, QString::number(bounds.high));
    else
        light(SearchCode::Loop, QStringLiteral("%1 <= %2").arg(bounds.low).arg(bounds.high));
}

} // namespace

QStringList listRuleLanguages() {
    return {"Python", "Java", "C++"};
}

void writeListRule(RuleWriter& rule) {
    // The code would not run as shown with a guess that is not its own.
    const Line& line = rule.frame.line();
    const PlayedTurn* turn = line.openGuess() ? line.openGuess() : line.lastAnswered();
    if (const auto language = ruleLanguageOf(*rule.frame.scene);
        language && (!turn || turn->byStrategy))
        writeCode(rule, static_cast<CodeLanguage>(*language));
    else
        writePseudocode(rule);
}

} // namespace guesswork

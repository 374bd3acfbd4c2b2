#include "model/rule_text.h"

#include "game/scores.h"

#include <algorithm>

namespace guesswork {

void RuleWriter::begin(const QString& loop, const QString& pick) {
    const PlayedTurn* open = frame.line().openGuess();
    rule.lines << loop;
    add(pick.arg(choice(tr("low"), tr("high"))), open,
        open ? guessText(*frame.scene, open->move.guess) : QString());
}

void RuleWriter::beginOnALine(const QString& loop, const QString& pick) {
    const PlayedTurn* open = frame.line().openGuess();
    if (!open) {
        begin(loop, pick);
        return;
    }
    const Range span = open->before->span();
    rule.lines << loop;
    add(pick.arg(choice(briefNumberText(span.low, span), briefNumberText(span.high, span))), true,
        guessText(*frame.scene, open->move.guess, span));
}

QString RuleWriter::choice(const QString& low, const QString& high) const {
    const PlayedTurn* open = frame.line().openGuess();
    if (open ? open->move.byHand : frame.scene->play.guesser == Guesser::Student)
        return tr("the student's choice");
    if (open && !open->byStrategy)
        return tr("a guess off the strategy");
    if (frame.isPlain())
        return strategyTitle(*frame.scene, frame.scene->play.strategy);
    QString words = frame.ui().strategy(frame.scene->play.strategy).pseudocode.text();
    return words.replace(QStringLiteral("%1"), low).replace(QStringLiteral("%2"), high);
}

void RuleWriter::add(const QString& text, bool lit, const QString& result) {
    if (lit)
        rule.lit = rule.lines.size();
    rule.lines << QStringLiteral("  ") +
                      (lit && !result.isEmpty() ? text + QStringLiteral(" = ") + result : text);
}

QString RuleWriter::guessIf(Answer answer, const QString& name) const {
    return heard(answer) ? guessText(*frame.scene, answered->move.guess) : name;
}

std::optional<qsizetype> ruleLanguageOf(const Scene& scene) {
    const QStringList languages = scene.play.game->words.ruleLanguages();
    const auto chosen =
        std::ranges::find(languages, QString::fromStdString(scene.view.ruleLanguage),
                          [](const QString& name) { return name.toLower(); });
    if (chosen == languages.end() || scene.play.guesser == Guesser::Student)
        return {};
    return chosen - languages.begin();
}

RuleText ruleText(const Frame& frame) {
    RuleWriter writer(frame);
    frame.ui().words.writeRule(writer);
    return writer.rule;
}

} // namespace guesswork

#include "games/code/code_game.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "games/code/pegs.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

/// One answer, or else one word. The captures are the pegs in place and those out of place.
const QRegularExpression& answerOrWord() {
    static const QRegularExpression pattern(QStringLiteral(R"((?|
        (\d) \s* B \s* (\d) \s* W
      | (\d) \s* A (?: \s* (\d) \s* B (?! \s* \d \s* W) )?
      | \+ \s* (\d) (?: \s* - \s* (\d) )?
      | (\d) \s* (?:bull|black)s? (?: [\s,]* (?:and\s*)? (\d) \s* (?:cow|white)s? )?
      | () (\d) \s* (?: B | W | cows? | whites? )
      ) (?= [\s,;] | $ ) | [^\s,;]+)"),
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::ExtendedPatternSyntaxOption);
    return pattern;
}

} // namespace

QString CodeNotation::write(const Scene& scene, Use, Value value, Range) const {
    return shownSymbols(QString::fromStdString(codeText(scene.play.setup, value)));
}

QJsonValue CodeNotation::json(const Scene& scene, Use, Value value) const {
    return QString::fromStdString(codeText(scene.play.setup, value));
}

Value CodeNotation::read(const Scene& scene, Use, const QString& text) const {
    const Setup& setup = scene.play.setup;
    const QString typed = typedSymbols(plainForm(text)).remove(u' ').remove(u',');
    if (const auto code = parseCode(setup, typed.toStdString()))
        return *code;
    QString symbols;
    for (const auto& [symbol, color] : keypad(setup).keys)
        symbols += symbol;
    refuseCall(
        (setup.distinct
             ? Text::tr("“%1” is not a code. Type %n symbol(s) out of %2, with none twice.",
                        nullptr, setup.pegs)
             : Text::tr("“%1” is not a code. Type %n symbol(s) out of %2.", nullptr, setup.pegs))
            .arg(excerpt(text), typedSymbols(symbols)));
}

Notation::Keypad CodeNotation::keypad(const Setup& setup) const {
    Keypad keypad{.length = setup.pegs};
    for (int color = 0; color < setup.colors; ++color)
        keypad.keys.emplace_back(shownSymbol(setup, color).front(), pegColor(color));
    return keypad;
}

QString PegAnswers::name(const Setup& /*setup*/, Answer answer) const {
    return QStringLiteral("%1A%2B").arg(placedPegs(answer)).arg(misplacedPegs(answer));
}

AnswerPad PegAnswers::pad(const Game& game) const {
    constexpr std::size_t mostButtons = 20;
    AnswerPad made{.example = Text::tr("e.g. 1A2B")};
    if (const std::vector<Answer> answers = game.answers(); answers.size() <= mostButtons)
        for (const Answer answer : answers)
            made.buttons.push_back({answer, name(game.setup(), answer)});
    return made;
}

// Pegs that no code can score are taken too, and shown to clash.
Answer PegAnswers::read(const Setup& setup, const QString& text) const {
    const QString plain = plainForm(text);
    const auto match = answerOrWord().match(plain);
    if (match.lastCapturedIndex() < 1 || match.captured() != plain)
        refuseCall(
            Text::tr(
                "“%1” is not an answer. Write it like 1A2B: one peg in the right place, two in the wrong place.")
                .arg(excerpt(text)));
    const int placed = match.captured(1).toInt();
    const int misplaced = match.captured(2).toInt();
    if (placed + misplaced > setup.pegs)
        refuseCall(Text::tr("“%1” counts too many pegs: a code has only %n.", nullptr, setup.pegs)
                       .arg(excerpt(text)));
    return pegAnswer(placed, misplaced);
}

QStringList PegAnswers::split(const QString& text) const {
    QStringList answers;
    for (const QRegularExpressionMatch& match : answerOrWord().globalMatch(plainForm(text)))
        answers << match.captured();
    return answers;
}

} // namespace guesswork

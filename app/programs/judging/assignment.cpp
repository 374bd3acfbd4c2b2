#include "programs/judging/assignment.h"

#include "base/failure.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "games/catalogue.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

void refuseIf(bool wrong, const char* option, const QString& reason) {
    if (wrong)
        refuseCall(QLatin1String(option) + ": " + reason);
}

} // namespace

double secondsForAGuess(const Assignment& assignment) {
    const Scene scene = openingScene(assignment.game.value_or(Setup()));
    return scene.play.game->console.value_or(ConsolePlay()).secondsToThink;
}

void checkAssignment(const Assignment& given) {
    const QString forFunctions = Text::tr(
        "This option is for a function that searches a list. Leave it out, or set --game to list.");
    const QString forConsoles = Text::tr(
        "This option is for a program that plays. Leave it out, or set --game to number, pay, code or word.");
    const bool plays = given.game || !given.command.isEmpty();
    refuseIf(plays && !given.call.isEmpty(), "--call", forFunctions);
    refuseIf(plays && !given.found.isEmpty(), "--found", forFunctions);
    refuseIf(given.searchesOnly && !given.guess.isEmpty(), "--guess", forConsoles);
    refuseIf(given.searchesOnly && !given.words.isEmpty(), "--words", forConsoles);
    refuseIf(given.searchesOnly && !given.inputs.isEmpty(), "--input", forConsoles);
    refuseIf(given.searchesOnly && !given.command.isEmpty(), "--command", forConsoles);
    refuseIf(!given.build.isEmpty() && given.command.isEmpty(), "--build",
             Text::tr("Add --command to say how to start what is built, such as ./main."));
    refuseIf(!QRegularExpression(given.found).isValid(), "--found",
             Text::tr("This is not a regular expression. Put \\ before a sign such as ( or *."));
    refuseIf(!given.guess.isEmpty() && given.guess.count("{}") != 1, "--guess",
             Text::tr("Put {} once where the guess stands, as in “Is it {}”."));

    const Scene scene = openingScene(given.game.value_or(Setup()));
    refuseIf(
        !scene.play.game->console, "--game",
        Text::tr("Programs cannot play this game. Choose one of: list, number, pay, code, word."));
    QStringList words = given.words;
    refuseIf(!words.isEmpty() && !scene.play.game->notation.typedNumbers(scene.play.setup),
             "--words", Text::tr("In this game the answers are not words. Leave this option out."));
    refuseIf(
        !words.isEmpty() && (words.size() != 3 || words.removeDuplicates() > 0), "--words",
        Text::tr(
            "Give three different words: for a lower secret, a right guess and a higher secret, as in h,c,l."));
}

QStringList answerWordsOf(const QString& text) {
    return text.isEmpty() ? QStringList()
                          : text.trimmed().split(QRegularExpression(R"(\s*[,，、]\s*)"));
}

} // namespace guesswork

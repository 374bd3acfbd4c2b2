#include "cli/subcommands.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/reports.h"
#include "games/catalogue.h"

#include <algorithm>

namespace guesswork {
namespace {

using Scope = OptionRow::Scope;

std::vector<CommandRow> ownCommands() {
    return {
        {.summary =
             Text::tr("Show a class how to guess well. With no subcommand, the window opens."),
         .examples = {"--game code", "my-lesson.guesswork --present", "play --secret 68",
                      "simulate --help"},
         .mostFiles = 1},
        {"play",
         Text::tr("Play one game, step by step."),
         {"play --secret 68", "play --guesses 30,70 --answers higher,lower",
          "play --game liar --secret 68 --lie-at 2",
          "play --game list --items 3,8,15,21,34 --secret 9"},
         playReport},
        {"analyze",
         Text::tr("Work out a strategy's exact mean, worst case and distribution."),
         {"analyze --min 0 --max 15", "analyze --prior normal:30,8 --strategy optimal"},
         analysisReport},
        {"entropy",
         Text::tr("List the bits that each next guess is expected to gain."),
         {"entropy --max 10", "entropy --game code --guesses 1122 --answers 1A1B --top 5"},
         entropyReport},
        {"tree",
         Text::tr("Print a strategy's decision tree."),
         {"tree --max 15", "tree --game pay --max 10 --dot"},
         treeReport},
        {"simulate",
         Text::tr("Play many games and count their scores."),
         {"simulate --min 0 --max 15 --strategy random --games 16,000,000",
          "simulate --secrets each --games 100 --csv"},
         simulationReport},
        {"compare",
         Text::tr("Race strategies on the same secrets."),
         {"compare --strategy binary --strategy random --games 10,000"},
         comparisonReport},
        {.name = "render",
         .summary = Text::tr("Save a picture, a worksheet, or a handout of a lesson."),
         .examples = {"render --secret 68 --step 2 -o step.png",
                      "render --max 31 --view tree -o tree.svg",
                      "render --strategy binary --strategy random --theme dark -o race.png"},
         .run = renderReport,
         .usage = Text::tr("guesswork render [LESSON] -o FILE [OPTIONS]"),
         .mostFiles = 1,
         .paints = true},
    };
}

/// Adds those of a game's options that are not there yet, of its setup or else of its play.
void addOptionsOf(const GameUi& game, bool ofPlay, std::vector<OptionRow>& rows) {
    for (const GameOption& option : game.options) {
        OptionRow row{QString::fromUtf8(option.name), option.valueName, option.help.text()};
        if ((option.scope == GameOption::Scope::Play) != ofPlay ||
            std::ranges::count(rows, row.name, &OptionRow::name) > 0)
            continue;
        if (ofPlay)
            row.commands = {"", "play", "render"};
        else
            row.scope = Scope::WithSetup;
        for (const GameUi* each : allGames())
            if (each->findOption(option.name))
                row.games << each->name;
        rows.push_back(std::move(row));
    }
}

std::vector<OptionRow> setupOptions() {
    const QStringList games = gameNames();
    std::vector<OptionRow> rows{
        {"game",
         "NAME",
         Text::tr("%1 (default), %2 or %3")
             .arg(games.front(), listText(games.mid(1, games.size() - 2)), games.back()),
         {},
         Scope::WithSetup},
        {"strategy",
         "NAME",
         Text::tr("one of those below; repeat it to compare"),
         {"", "play", "analyze", "entropy", "tree", "simulate", "compare", "render"}},
        {"seed",
         "N",
         Text::tr("the same seed gives the same result (default: drawn)"),
         {},
         Scope::WithSetup}};
    addOptionsOf(firstGame(), false, rows);
    rows.push_back({"prior",
                    "ODDS",
                    Text::tr("how likely each number is; see below"),
                    {},
                    Scope::WithSetup,
                    gamesWithOdds()});
    for (const GameUi* game : allGames())
        addOptionsOf(*game, false, rows);
    rows.push_back({"secret",
                    "S",
                    Text::tr("the number or code to find (default: drawn)"),
                    {"", "play", "render"}});
    for (const GameUi* game : allGames())
        addOptionsOf(*game, true, rows);
    return rows;
}

std::vector<OptionRow> subcommandOptions() {
    const QStringList repeating{"simulate", "compare"};
    return {
        {"guesses", "G,G", Text::tr("open with these guesses"), {"play", "entropy", "render"}},
        {"answers",
         "A,A",
         Text::tr("give these answers, then stop: higher, no, 1A2B…"),
         {"play", "entropy", "render"}},
        {"adversary",
         "",
         Text::tr("hold no secret and give the worst answers"),
         {"play", "render"}},
        {"top", "K", Text::tr("only the K best guesses, best first"), {"entropy"}},
        {"depth", "D", Text::tr("only D levels; 1 is the root alone"), {"tree"}},
        {"dot", "", Text::tr("print DOT, for Graphviz"), {"tree"}},
        {"games",
         "N",
         Text::tr("how many games to play for a histogram (default: 1,000)"),
         {"simulate", "compare", "render"}},
        {"secrets", "ORDER", Text::tr("random (default), or each in turn"), repeating},
        {"threads", "N", Text::tr("never changes the result (default: one per core)"), repeating},
        {"csv", "", Text::tr("print CSV, for a spreadsheet"), repeating},
        {"step", "K", Text::tr("show the game after K answers (default: all)"), {"render"}},
        {"view", "NAME", Text::tr("%1 (default), or one of those below").arg("window"), {"render"}},
        {"size", "WxH", Text::tr("in pixels (default: 1280x720)"), {"render"}},
        {"theme", "NAME", Text::tr("light (default), dark or contrast"), {"render"}},
        {"o",
         "FILE",
         Text::tr("the file to write: .png, .svg, .pdf, .html (homework), .xlsx (marks)"),
         {"render"}},
        {"present", "", Text::tr("start in full screen, for a projector"), {""}}};
}

} // namespace

Catalogue catalogueOf(Features features) {
    Catalogue catalogue{
        ownCommands(), setupOptions(), {"window", "compare"}, attachmentReaderOf(features)};
    std::ranges::copy(subcommandOptions(), std::back_inserter(catalogue.options));
    for (const Feature& feature : features)
        if (feature.addCommands)
            feature.addCommands(catalogue);
    catalogue.options.insert(
        catalogue.options.end(),
        {{"json", "", Text::tr("print JSON"), {}, Scope::Subcommands},
         {"lang", "CODE", Text::tr("en, zh_CN or zh_TW (default: the system's)"), {}, Scope::Every},
         {"help", "", Text::tr("show this help"), {}, Scope::Every},
         {"version", "", Text::tr("show the version"), {}, Scope::Every}});
    return catalogue;
}

} // namespace guesswork

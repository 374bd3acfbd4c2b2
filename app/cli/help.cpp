#include "cli/help.h"

#include "base/format.h"
#include "base/text.h"
#include "command/picture_request.h"
#include "command/text_table.h"
#include "games/catalogue.h"

namespace guesswork {

namespace {

QString section(const QString& title, const QList<QStringList>& rows) {
    return u'\n' + title + u'\n' + tableText(rows, "ll");
}

QList<QStringList> strategyRows() {
    QList<QStringList> rows;
    for (const GameUi* game : allGames()) {
        QStringList names;
        for (const std::string_view name : strategyNames(game->usual.game))
            names << QString::fromUtf8(name);
        rows << QStringList{game->name, names.join(u' ')};
    }
    return rows;
}

QList<QStringList> oddsRows() {
    return {{"uniform", Text::tr("all numbers alike (default)")},
            {"normal:MEAN,SD", Text::tr("a bell curve")},
            {"geometric:R", Text::tr("each number is R times as likely as the one before")},
            {"zipf:S", Text::tr("the k-th number weighs 1/k^S")},
            {"weights:3,1,4", Text::tr("as typed, from --min on")},
            {"picks:FILE", Text::tr("a table with a row for each student's pick")},
            {"table:FILE", Text::tr("a table with two columns: number, weight")}};
}

} // namespace

QString helpText(const Catalogue& catalogue, const CommandRow& command) {
    QString text = command.summary + u'\n';
    if (command.name.isEmpty()) {
        text += section(Text::tr("Usage:"), {{Text::tr("guesswork [FILE] [OPTIONS]")},
                                             {Text::tr("guesswork SUBCOMMAND [OPTIONS]")}});
        QList<QStringList> rows;
        for (const CommandRow& row : catalogue.commands)
            if (!row.name.isEmpty())
                rows << QStringList{row.name, row.summary};
        text +=
            section(Text::tr("Subcommands, which need no display and each have a --help:"), rows);
    } else {
        text +=
            section(Text::tr("Usage:"),
                    {{command.usage.isEmpty() ? Text::tr("guesswork %1 [OPTIONS]").arg(command.name)
                                              : command.usage}});
    }
    QList<QStringList> rows;
    QStringList taken;
    for (const OptionRow& option : catalogue.options) {
        if (option.isFor(command)) {
            rows << QStringList{flagOf(option.name) + u' ' + option.value, option.summary};
            taken << option.name;
        }
    }
    text += section(Text::tr("Options:"), rows);
    if (taken.contains("view"))
        text += section(Text::tr("Views:"), {{viewNames(catalogue).join(u' ')}});
    if (taken.contains("strategy"))
        text += section(Text::tr("Strategies of each game, the default first:"), strategyRows());
    if (taken.contains("prior"))
        text += section(Text::tr("Odds, for %1:").arg(listText(gamesWithOdds())), oddsRows());
    QList<QStringList> examples;
    for (const QString& example : command.examples)
        examples << QStringList{"guesswork " + example};
    return text + section(Text::tr("Examples:"), examples);
}

} // namespace guesswork

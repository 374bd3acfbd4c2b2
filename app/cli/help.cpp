#include "cli/help.h"

#include "base/format.h"
#include "cli/picture_request.h"
#include "cli/text_table.h"
#include "games/catalogue.h"
#include "io/files.h"

#include <QCoreApplication>

namespace guesswork {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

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

QString summaryOf(const OptionRow& option, const CommandRow& command) {
    if (command.bit == CheckBit && option.name == QLatin1String("game"))
        return Text::tr(
            "list (default) for a function; number, pay or code for a program that plays");
    return option.summary;
}

} // namespace

QString helpText(const CommandRow& command) {
    QString text = Text::tr(command.summary) + u'\n';
    if (command.bit == WindowBit) {
        text += section(Text::tr("Usage:"), {{Text::tr("guesswork [FILE] [OPTIONS]")},
                                             {Text::tr("guesswork SUBCOMMAND [OPTIONS]")}});
        QList<QStringList> rows;
        for (const CommandRow& row : commandRows().subspan(1))
            rows << QStringList{row.name, Text::tr(row.summary)};
        text +=
            section(Text::tr("Subcommands, which need no display and each have a --help:"), rows);
    } else if (command.bit == CheckBit) {
        text += section(Text::tr("Usage:"), {{Text::tr("guesswork check PATH... [OPTIONS]")}});
    } else if (command.bit == MarksBit) {
        text +=
            section(Text::tr("Usage:"), {{Text::tr("guesswork marks LESSON FILE... [OPTIONS]")}});
    } else if (command.bit == RenderBit) {
        text += section(Text::tr("Usage:"),
                        {{Text::tr("guesswork render [LESSON] -o FILE [OPTIONS]")}});
    } else {
        text +=
            section(Text::tr("Usage:"), {{Text::tr("guesswork %1 [OPTIONS]").arg(command.name)}});
    }
    QList<QStringList> rows;
    const std::vector<OptionRow> options = optionRows();
    for (const OptionRow& option : options) {
        if (option.commands & command.bit)
            rows << QStringList{flagOf(option.name) + u' ' + option.value,
                                summaryOf(option, command)};
    }
    QList<QStringList> examples;
    // The file has a paragraph for each subcommand, in their order.
    const QStringList paragraphs =
        QString::fromUtf8(readFile(":/examples.txt")).trimmed().split("\n\n");
    for (const QString& example : paragraphs.value(&command - commandRows().data()).split(u'\n'))
        examples << QStringList{"guesswork " + example};
    text += section(Text::tr("Options:"), rows);
    if (command.bit == RenderBit)
        text += section(Text::tr("Views:"), {{viewNames().join(u' ')}});
    if (!(command.bit & (CheckBit | MarksBit)))
        text += section(Text::tr("Strategies of each game, the default first:"), strategyRows());
    if (const auto prior = std::ranges::find(options, "prior", &OptionRow::name);
        prior->commands & command.bit)
        text += section(Text::tr("Odds, for %1:").arg(listText(prior->games)), oddsRows());
    return text + section(Text::tr("Examples:"), examples);
}

} // namespace guesswork

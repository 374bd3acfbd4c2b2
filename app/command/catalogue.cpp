#include "command/catalogue.h"

#include "games/catalogue.h"

#include <algorithm>

namespace guesswork {

bool OptionRow::isFor(const CommandRow& command) const {
    return scope == Scope::Every || (scope == Scope::WithSetup && command.takesSetup) ||
           (scope == Scope::Subcommands && !command.name.isEmpty()) ||
           commands.contains(command.name);
}

void Catalogue::share(const QString& option, const QString& command) {
    const auto found = std::ranges::find(options, option, &OptionRow::name);
    if (found != options.end())
        found->commands << command;
}

void Catalogue::addExamples(const QString& command, const QStringList& examples) {
    std::ranges::find(commands, command, &CommandRow::name)->examples << examples;
}

const CommandRow* Catalogue::findCommand(const QString& name) const {
    const auto found = std::ranges::find(commands, name.toLower(), &CommandRow::name);
    return found == commands.end() ? nullptr : &*found;
}

QString flagOf(const QString& option) {
    return (option.size() == 1 ? "-" : "--") + option;
}

QStringList gamesWithOdds() {
    QStringList names;
    for (const GameUi* game : allGames())
        if (game->takesOdds)
            names << game->name;
    return names;
}

} // namespace guesswork

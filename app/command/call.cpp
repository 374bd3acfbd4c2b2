#include "command/call.h"

#include "base/format.h"
#include "base/typed.h"

#include <QFileInfo>

namespace guesswork {

Call::Call(const QStringList& arguments, Catalogue catalogue) : catalogue_(std::move(catalogue)) {
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList words = QStringList{"guesswork"} + arguments;
    for (const OptionRow& option : catalogue_.options) {
        if (const qsizetype at = words.indexOf(flagOf(option.name));
            at > 0 && option.isValue && !option.isValue(words.value(at + 1)))
            words.insert(at + 1, QString());
        QStringList names{option.name};
        if (names.front() == u"help")
            names << "h";
        if (names.front() == u"o")
            names << "output";
        parser_.addOption({names, {}, option.value});
    }
    parsed_ = parser_.parse(words);
    words_ = parser_.positionalArguments();
    if (const CommandRow* named = catalogue_.findCommand(words_.value(0));
        named && named != command_) {
        command_ = named;
        words_.removeFirst();
    }
}

QStringList Call::subcommandNames(const OptionRow* option) const {
    QStringList names;
    for (const CommandRow& command : catalogue_.commands)
        if (!command.name.isEmpty() && (!option || option->isFor(command)))
            names << command.name;
    return names;
}

void Call::check() const {
    if (const QStringList unknown = parser_.unknownOptionNames(); !unknown.isEmpty())
        refuseCall(tr("There is no option “%1”. See “%2”.")
                       .arg(excerpt(flagOf(unknown.front())), helpCall()));
    if (!parsed_)
        refuseCall(tr("%1 See “%2”.").arg(parser_.errorText(), helpCall()));
    for (const OptionRow& option : catalogue_.options) {
        // A value may begin with dashes too, as the answer --Y-G does.
        const auto isNext = [flag = text(option.name).section(u'=', 0, 0)](const OptionRow& other) {
            return flag.startsWith(u"--") && flag.mid(2) == other.name;
        };
        if (option.takesValue() && std::ranges::any_of(catalogue_.options, isNext))
            refuse(option.name, tr("This option needs a value. See “%1”.").arg(helpCall()));
    }
    checkWords();
    for (const OptionRow& option : catalogue_.options) {
        if (has(option.name))
            checkOption(option);
    }
    allowOneOf({"json", "csv", "dot"});
    allowOneOf({"secret", "answers", "adversary"});
    allowOneOf({"lie-at", "answers", "adversary"});
}

void Call::checkWords() const {
    if (command_->mostFiles > 1)
        return;
    const bool namesNoFile = !words_.isEmpty() && !QFileInfo(file()).isFile() &&
                             !file().contains(u'.') && !file().contains(u'/');
    if (namesNoFile && command_->name.isEmpty())
        refuseCall(tr("There is no subcommand “%1”. Choose one of: %2.")
                       .arg(excerpt(file()), listText(subcommandNames())));
    const qsizetype allowed = namesNoFile ? 0 : command_->mostFiles;
    if (words_.size() > allowed)
        refuseCall(
            tr("“%1” belongs to no option. Put quotation marks around a value with spaces, or see “%2”.")
                .arg(excerpt(words_[allowed]), helpCall()));
}

void Call::checkOption(const OptionRow& option) const {
    const QString name = option.name;
    if (!option.isFor(*command_)) {
        const QString users = listText(subcommandNames(&option));
        refuse(
            name,
            users.isEmpty()
                ? tr("This option is only for the window. Leave it out, or leave out the subcommand.")
                : tr("This option is only for: %1. Leave it out, or use such a subcommand.")
                      .arg(users));
    }
    if (option.takesValue() && texts(name).size() > 1 && !option.repeats &&
        (name != u"strategy" || (command_->name != u"compare" && command_->name != u"render")))
        refuse(name, tr("This option is given more than once. Keep one."));
}

void Call::checkFor(const QString& game) const {
    for (const OptionRow& option : catalogue_.options) {
        if (has(option.name) && !option.games.isEmpty() && !option.games.contains(game))
            refuse(
                option.name,
                tr("The game “%1” does not have this option. Leave it out, or set --game to: %2.")
                    .arg(game, listText(option.games)));
    }
}

void Call::allowOneOf(const QStringList& options) const {
    QStringList given = options;
    given.removeIf([this](const QString& option) { return !has(option); });
    if (given.size() > 1)
        refuse(given.join(u' '), tr("These options do not go together. Keep one."));
}

void Call::forbid(const QStringList& options, const QString& message) const {
    for (const QString& option : options)
        if (has(option))
            refuse(option, message);
}

std::optional<Value> Call::whole(const QString& option, Range allowed) const {
    return read(option, [=](const QString& text) { return readWholeWithin(text, allowed); });
}

void Call::refuse(const QString& options, const QString& message, Failure::Kind kind) {
    QStringList flags;
    for (const QString& option : options.split(u' '))
        flags << flagOf(option);
    throw Failure(kind, flags.join(QStringLiteral(", ")) + QStringLiteral(": ") + message);
}

void Call::refuseChoice(const QString& option, const QStringList& choices) const {
    refuse(
        option,
        tr("“%1” is not known. Choose one of: %2.").arg(excerpt(text(option)), listText(choices)));
}

QString Call::helpCall() const {
    return QStringLiteral("guesswork %1 --help").arg(command_->name).simplified();
}

} // namespace guesswork

#pragma once

#include "base/failure.h"
#include "base/names.h"
#include "command/catalogue.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace guesswork {

/// The arguments of one run. Each function throws Failure, with the option at fault in front.
class Call {
    Q_DECLARE_TR_FUNCTIONS(Call)

public:
    /// Takes anything, so that --lang is known before the first message.
    Call(const QStringList& arguments, Catalogue catalogue);

    /// Refuses what is unknown, stray or repeated, or does not apply to the subcommand.
    void check() const;
    void checkFor(const QString& game) const;
    void allowOneOf(const QStringList& options) const;
    /// Refuses the first of these that was given.
    void forbid(const QStringList& options, const QString& message) const;

    const Catalogue& catalogue() const { return catalogue_; }
    const CommandRow& command() const { return *command_; }
    /// The lesson that the call names, or empty.
    QString file() const { return words_.value(0); }
    const QStringList& files() const { return words_; }

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    QStringList texts(const QString& option) const { return parser_.values(option); }
    std::optional<Value> whole(const QString& option, Range allowed) const;

    /// Empty if the option was not given.
    template <class Read>
    auto read(const QString& option, Read reader) const -> std::optional<decltype(reader(option))> {
        if (!has(option))
            return {};
        try {
            return reader(text(option));
        } catch (const Failure& failure) {
            refuse(option, failure.message(), failure.kind());
        }
    }

    template <class Enum, std::size_t size>
    std::optional<Enum> choice(const QString& option, const Names<Enum, size>& names) const {
        if (!has(option))
            return {};
        if (const auto value = valueNamed(names, text(option).trimmed()))
            return value;
        refuseChoice(option, allNames(names));
    }

    /// `options` may be several, with spaces between them.
    [[noreturn]] static void refuse(const QString& options, const QString& message,
                                    Failure::Kind kind = Failure::Kind::BadCall);
    [[noreturn]] void refuseChoice(const QString& option, const QStringList& choices) const;

private:
    void checkWords() const;
    void checkOption(const OptionRow& option) const;
    QString helpCall() const;
    /// Those that take the option, or all of them.
    QStringList subcommandNames(const OptionRow* option = nullptr) const;

    Catalogue catalogue_;
    QCommandLineParser parser_;
    bool parsed_ = false;
    const CommandRow* command_ = &catalogue_.commands.front();
    QStringList words_; ///< what is neither an option nor the subcommand
};

} // namespace guesswork

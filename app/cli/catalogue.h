#pragma once

#include <QString>

#include <span>
#include <vector>

// The subcommands and options, which parsing, checking and help all read.
namespace guesswork {

struct CommandInput;

/// Bits, so that an option can name several.
enum CommandBit : unsigned {
    WindowBit = 1,
    PlayBit = 2,
    AnalyzeBit = 4,
    EntropyBit = 8,
    TreeBit = 16,
    SimulateBit = 32,
    CompareBit = 64,
    RenderBit = 128,
    MarksBit = 256,
    CheckBit = 1024,
};

struct CommandRow {
    CommandBit bit;
    const char* name;    ///< empty for the window
    const char* summary; ///< to be translated in the context "Help"

    QByteArray (*report)(const CommandInput&); ///< null for those that need the window's code
};

struct OptionRow {
    QString name;
    QString value; ///< empty for a switch
    unsigned commands;
    QString summary;
    QStringList games; ///< those that have it; empty for all

    bool takesValue() const { return !value.isEmpty(); }
};

/// The window comes first.
std::span<const CommandRow> commandRows();
/// The program's own options and those of the games, in the order of the help.
std::vector<OptionRow> optionRows();

/// "--min" for "min".
QString flagOf(const QString& option);
} // namespace guesswork

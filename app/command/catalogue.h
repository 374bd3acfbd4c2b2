#pragma once

#include "game/scene.h"
#include "guesswork/task.h"

#include <limits>

namespace guesswork {

class Call;
struct Catalogue;
struct Console;
class Language;
class OrderedJson;

/// All that a subcommand works from.
struct CommandInput {
    const Call& call;
    const Scene& scene;
    const Console& console;
    const Language& language;
    Task task;
};

struct CommandRow {
    static constexpr qsizetype anyFiles = std::numeric_limits<qsizetype>::max();

    QString name; ///< empty for the window
    QString summary;
    QStringList examples;
    /// Returns its whole output, and throws Failure or Error. Null for the window.
    QByteArray (*run)(const CommandInput&) = nullptr;
    QString usage = {}; ///< where it takes more than options
    qsizetype mostFiles = 0;
    bool takesSetup = true;
    bool paints = false; ///< it needs a QApplication
};

struct OptionRow {
    /// The commands that take it beside those that it names.
    enum class Scope { Named, WithSetup, Subcommands, Every };

    QString name;
    QString value; ///< empty for a switch
    QString summary;
    QStringList commands;
    Scope scope = Scope::Named;
    QStringList games = {}; ///< those that have it; empty for all
    bool repeats = false;
    /// Where the value may be left out: the next word is taken for it only if it passes this test.
    bool (*isValue)(const QString&) = nullptr;

    bool takesValue() const { return !value.isEmpty(); }
    bool isFor(const CommandRow& command) const;
};

/// The subcommands and options, which parsing, checking and help all read. Features add theirs.
struct Catalogue {
    std::vector<CommandRow> commands; ///< the window first
    std::vector<OptionRow> options;   ///< in the order of the help
    QStringList pages;                ///< that --view takes
    AttachmentReader readAttachment = nullptr;

    // Each of these is null or returns false where the call is not its own.

    /// Reads the odds of --prior from a file.
    bool (*takeOdds)(const Call&, const Console&, Scene&) = nullptr;
    /// Reads the file that a GameOption::ListField names. Without it, the file is plain UTF-8.
    QString (*readList)(const Call&, const QString& path) = nullptr;
    /// Gives `render` a scene that shows an attachment.
    bool (*attach)(const CommandInput&, Scene&) = nullptr;
    /// Carries out a `render` of more than one scene's picture, and adds to its report.
    bool (*renderOther)(const CommandInput&, OrderedJson&) = nullptr;

    /// Lets a further command take an option that is there.
    void share(const QString& option, const QString& command);
    void addExamples(const QString& command, const QStringList& examples);
    /// Null if there is none of that name, in any letter case.
    const CommandRow* findCommand(const QString& name) const;
};

/// "--min" for "min".
QString flagOf(const QString& option);
/// The names of the games that take uneven odds.
QStringList gamesWithOdds();

} // namespace guesswork

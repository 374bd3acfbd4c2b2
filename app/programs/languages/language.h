#pragma once

#include "programs/confinement/sandbox.h"
#include "programs/hand_ins/program.h"
#include "programs/judging/assignment.h"
#include "programs/judging/judgement.h"
#include "programs/languages/driver.h"

// A language builds a program and says how to start it. It judges nothing, and never learns the
// right result. README.md in this folder describes what its drivers read and print.
namespace guesswork {

/// One program that is about to be run. The sandbox already holds its student's files.
struct Trial {
    const Program& program;
    const Assignment& assignment;
    Sandbox& sandbox;
    QString file; ///< where the sandbox holds the program's code
};

/// Thrown for a program that cannot be run at all: Syntax, Build, NothingToCall or MissingTool.
struct ProgramFault {
    Finding finding = Finding::Build;
    /// The compiler's first error. For MissingTool, a translated sentence on how to get the tool.
    QString detail;
    int line = 0;
    bool python2 = false;
};

/// A function or method that may be a search.
struct Search {
    QString name;
    /// Ways to call it, as in "find(items, 0, items.length - 1, target)", the likeliest first. The
    /// first decides the verdict, unless another is right every time.
    QStringList calls;
    /// Whether its names or types show it to be a search, even if it never reads an item.
    bool evident = false;
    /// The names of the searches that it calls. The judge works out which only demonstrate.
    QStringList uses;
};

struct Searches {
    std::vector<Search> found;
    /// Knows the calls by number, from 0, through all of `found` in order.
    std::unique_ptr<Driver> driver;
};

/// How a console program is started.
struct Player {
    Command command;
    /// True if the command is a driver that plays game after game. Otherwise it is the program
    /// itself, started on a terminal for each game.
    bool isDriver = false;
};

/// One object serves a whole class, from several threads at once.
class ProgramLanguage {
public:
    virtual ~ProgramLanguage() = default;

    virtual bool reads(const Program& program) const = 0;
    /// None found is no fault. With `assignment.call`, that call alone is found.
    virtual Searches searches(const Trial& trial) const = 0;
    /// May follow searches() in the same sandbox. LeetCode's guessNumber(n) is wrapped in a program
    /// that calls it with `highest`, prints each guess and the result on a line, and reads
    /// "higher" or "lower".
    virtual Player player(const Trial& trial, Value highest) const = 0;
};

/// Runs any console program by the assignment's `build` and `command`.
std::unique_ptr<ProgramLanguage> makeCommandLanguage();

/// Every language. `python` names the teacher's Python; empty means the first on the PATH.
std::vector<std::unique_ptr<ProgramLanguage>> makeLanguages(const QString& python);

} // namespace guesswork

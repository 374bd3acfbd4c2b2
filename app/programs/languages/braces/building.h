#pragma once

#include "programs/languages/braces/outline.h"
#include "programs/languages/language.h"

#include <functional>
#include <mutex>

namespace guesswork::braces {

/// Where a sandbox holds what is made for a program. No student's file has a name like it.
inline const QString buildFolder = QStringLiteral(".guesswork/");

/// The first of the names that is on the PATH, with links followed. Throws ProgramFault with the
/// advice if none is.
QString findTool(const QStringList& names, const QString& advice);
/// Writes resources/drivers/LANGUAGE to the build folder, and names the files.
QStringList writeDriverSources(Sandbox& sandbox, const QString& language);
/// For a tool that fails on the driver, which is no fault of the student's.
ProgramFault faultOfTool(const QString& tool, const QString& printed);
/// The first error that a compiler printed. It has a line if it is in the file of this name.
ProgramFault faultOfBuild(const QString& printed, const QString& fileName);

/// The student's other files with these suffixes that define a class or function which the program
/// names, and those that they need in turn.
std::vector<NamedBytes> filesNeededBy(const Trial& trial, const Outline& program,
                                      const QStringList& suffixes);

/// A driver that is compiled once for a whole class.
class CompiledDriver {
public:
    /// Puts it into `folder` of the sandbox. The first call runs `compile`, which must do so.
    void install(Sandbox& sandbox, const QString& folder, const std::function<void()>& compile);

private:
    std::mutex mutex_;
    std::vector<NamedBytes> files_;
};

} // namespace guesswork::braces

#include "programs/judging/system.h"

#include <QDir>

namespace guesswork {

QStringList pythonNames() {
    // By default Python's installer puts only its launcher on the PATH.
    return {"python", "py", "python3"};
}

QStringList confinementWords(const QStringList& /*installations*/) {
    return {};
}

QProcessEnvironment systemVariables(bool /*confined*/) {
    QProcessEnvironment environment;
    for (const char* name : {"SystemRoot", "SystemDrive", "ComSpec", "PATHEXT"})
        environment.insert(name, qEnvironmentVariable(name));
    for (const char* name : {"TEMP", "TMP", "USERPROFILE"})
        environment.insert(name, QDir::toNativeSeparators(QDir::tempPath()));
    return environment;
}

} // namespace guesswork

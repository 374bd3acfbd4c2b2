#include "cli/host.h"

#include "cli/command_line.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QSettings>

#include <cerrno>
#include <ostream>
#include <sstream>
#include <windows.h>

namespace guesswork {
namespace {

/// Takes UTF-8. A pipe or a file gets the very bytes, and a console text, whatever its code page.
class StandardStream : public std::stringbuf {
public:
    explicit StandardStream(DWORD which) : handle_(GetStdHandle(which)) {}

    bool exists() const { return GetFileType(handle_) != FILE_TYPE_UNKNOWN; }
    bool isConsole() const {
        DWORD mode = 0;
        return GetConsoleMode(handle_, &mode) != 0;
    }

private:
    /// Where there is no such stream, the text stays in str().
    int sync() override {
        if (!exists())
            return 0;
        const std::string bytes = str();
        str({});
        if (write(bytes))
            return 0;
        errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EIO;
        return -1;
    }

    bool write(const std::string& bytes) const {
        DWORD written = 0;
        if (!isConsole())
            return WriteFile(handle_, bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                             nullptr);
        const QString text = QString::fromStdString(bytes);
        return WriteConsoleW(handle_, text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr);
    }

    HANDLE handle_;
};

QStringList wideArguments() {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int index = 1; index < count; ++index)
        arguments << QString::fromWCharArray(words[index]);
    LocalFree(words);
    return arguments;
}

/// Each Qt application calls this as it starts.
void useOwnFolder() {
    const QDir own(QCoreApplication::applicationDirPath());
    // Only the zip has this folder, so that on a memory stick the settings travel along.
    if (own.exists("settings"))
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, own.filePath("settings"));
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        for (const QFileInfo& font : QDir(own.filePath("fonts")).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace

int runOnHost(int /*argc*/, char** /*argv*/, const WholeProgram& program) {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    qAddPreRoutine(useOwnFolder);
    StandardStream output(STD_OUTPUT_HANDLE);
    StandardStream errors(STD_ERROR_HANDLE);
    std::ostream out(&output);
    std::ostream err(&errors);
    const int code = runCommandLine(wideArguments(), {out, err, errors.isConsole()}, program);
    // After a double click, there is nowhere else to say it.
    if (const QString unsaid = QString::fromStdString(errors.str() + output.str());
        !unsaid.isEmpty())
        MessageBoxW(nullptr, unsaid.toStdWString().c_str(), L"Guesswork",
                    code == 0 ? MB_ICONINFORMATION : MB_ICONWARNING);
    // All is written by now. An ordinary exit kills threads that are just ending, and MinGW's
    // runtime then waits for ever for a lock that one of them held.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));
    return code;
}

} // namespace guesswork

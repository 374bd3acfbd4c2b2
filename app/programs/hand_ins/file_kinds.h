#pragma once

#include <QString>

namespace guesswork {

enum class FileKind { Program, OtherLanguage, OnlineText, Archive, Other };

/// By its name alone.
FileKind kindOfFile(const QString& name);
/// "search.py" for "search.py.txt", which is how Notepad saves and how uploads are let through.
QString withoutTextSuffix(const QString& name);
/// Whether systems, editors or compilers leave a file or folder of this name behind.
bool isLeftBehind(const QString& name);

} // namespace guesswork

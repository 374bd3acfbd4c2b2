#pragma once

#include "picks/sheets/sheet.h"

namespace guesswork {

/// The most that one part of a workbook may hold once it is unpacked.
constexpr qint64 mostUnpackedBytes = 200'000'000;

/// The cells of a workbook's first sheet, as splitIntoCells() gives those of text. Throws Failure.
Sheet cellsOfXlsx(const QString& name, const QByteArray& bytes, const Task& task);

/// Throws the Failure for a file that is neither text nor a sound .xlsx.
[[noreturn]] void refuseFormat(const QString& name);

} // namespace guesswork

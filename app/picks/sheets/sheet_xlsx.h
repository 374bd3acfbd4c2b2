#pragma once

#include "picks/sheets/sheet_cells.h"

#include <memory>

namespace guesswork {

bool isWorkbook(const QByteArray& bytes);

/// An open .xlsx file. Its bytes and the task must outlive it. Each function throws Failure.
class Workbook {
public:
    /// The name is only for messages.
    Workbook(const QString& name, const QByteArray& bytes, const Task& task);
    ~Workbook();

    /// The names of the worksheets, in the order of their tabs. At least one is visible.
    const QStringList& visible() const { return visible_; }
    const QStringList& hidden() const { return hidden_; }

    /// As splitIntoCells() gives those of text. Hidden rows are marked, and hidden columns empty.
    Sheet cellsOf(const QString& worksheet, LoneSpaces spaces = LoneSpaces::Empty);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
    QStringList visible_;
    QStringList hidden_;
};

} // namespace guesswork

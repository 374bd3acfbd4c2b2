#pragma once

#include "programs/runs/program_run.h"

#include <QStringList>

#include <optional>

namespace guesswork {

/// What a class was asked to write. The texts are the options of `check`; empty means not given.
struct Assignment {
    /// What a console program plays. Empty for a function that searches a list.
    std::optional<Setup> game;
    Seed seed = 0;

    QString call;
    QString found;

    QString guess;
    QStringList words; ///< for lower, correct and higher
    QStringList inputs;
    QString command;
    QString build;
    bool operator==(const Assignment&) const = default;
};

} // namespace guesswork

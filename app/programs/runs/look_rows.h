#pragma once

#include "programs/runs/program_run.h"

namespace guesswork {

/// One look at the list, or one guess of a program that plays.
struct LookRow {
    std::optional<Value> look; ///< empty for the one to come
    Range left;                ///< the indexes or numbers that the answers before it leave
    bool now = false;
    /// Of a program that plays: its own words where they are known, else the bare guess and answer.
    QString said = {};
    QString reply = {};
};

/// The looks made up to that beat. The run has a program.
std::vector<LookRow> lookRows(const ProgramRun& run, Count beat);

} // namespace guesswork

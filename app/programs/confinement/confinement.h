#pragma once

#include "guesswork/task.h"

#include <QString>

namespace guesswork {

/// How this computer keeps a program away from the teacher's files and from the network.
struct Confinement {
    enum class Kind { None, Bubblewrap, Landlock };

    Kind kind = Kind::None;
    /// Where nothing works: the true cause and the way out, translated. It names no flag.
    QString whyNot;

    bool works() const { return kind != Kind::None; }
};

/// Tries each way, the best first. It starts processes, so it belongs in a job.
Confinement findConfinement(const Task& task = {});

/// Empty on a system that can start programs.
QString whyNothingRuns();

/// Says plainly what a program can do where it is not confined.
QString unconfinedText();

} // namespace guesswork

#pragma once

namespace guesswork {

struct WholeProgram;

/// Runs the command line with this system's arguments and streams; returns the exit code.
int runOnHost(int argc, char** argv, const WholeProgram& program);

} // namespace guesswork

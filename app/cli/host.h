#pragma once

namespace guesswork {

/// Runs the command line with this system's arguments and streams; returns the exit code.
int runOnHost(int argc, char** argv);

} // namespace guesswork

#include "cli/host.h"

#include "cli/command_line.h"

#include <csignal>
#include <iostream>
#include <unistd.h>

namespace guesswork {

int runOnHost(int argc, char** argv, const WholeProgram& program) {
    // A limit on the size of files then fails the write, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    return runCommandLine(arguments, {std::cout, std::cerr, isatty(STDERR_FILENO) != 0}, program);
}

} // namespace guesswork

#include "cli/command_line.h"

#include <iostream>

int main(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    return guesswork::runCommandLine(arguments,
                                     {std::cout, std::cerr, guesswork::stderrIsTerminal()});
}

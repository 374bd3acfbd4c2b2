// For a program in C++ that plays: its streams follow the driver's stdin and stderr.
#include "driver.h"

#include <ext/stdio_sync_filebuf.h>
#include <iostream>

void guesswork_follow_stdin() {
    std::cin.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdin));
    std::cerr.rdbuf(std::cout.rdbuf());
}

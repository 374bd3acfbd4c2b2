#include "cli/host.h"

int main(int argc, char** argv) {
    return guesswork::runOnHost(argc, argv);
}

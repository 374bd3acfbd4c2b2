#include "cli/command_line.h"
#include "cli/host.h"
#include "feature_list.h"
#include "window/launch.h"

int main(int argc, char** argv) {
    return guesswork::runOnHost(argc, argv, {guesswork::allFeatures(), guesswork::runWindow});
}

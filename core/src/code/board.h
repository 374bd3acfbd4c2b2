#pragma once

#include "code/block_scorer.h"

namespace guesswork {

/// What all positions of one game share.
struct CodeBoard {
    explicit CodeBoard(Setup validSetup);

    bool isListed() const { return !codes.empty(); }

    Setup setup;
    std::vector<Answer> answers;
    std::vector<PackedCode> codes;  ///< ascending; empty if there are too many to list
    std::vector<GuessBlock> blocks; ///< the same codes
};

} // namespace guesswork

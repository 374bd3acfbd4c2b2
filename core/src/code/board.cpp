#include "code/board.h"

#include "code/facts.h"

namespace guesswork {

CodeBoard::CodeBoard(Setup validSetup)
    : setup(std::move(validSetup)), answers(possibleAnswers(setup)) {
    const Count count = codeCount(setup);
    if (count > mostListedCodes)
        return;
    codes.reserve(count);
    for (Count index = 0; index < count; ++index)
        codes.push_back(packCode(setup.pegs, codeAt(setup, index)));
    blocks = blocksOf(setup.pegs, codes);
}

} // namespace guesswork

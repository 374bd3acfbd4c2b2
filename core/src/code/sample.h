#pragma once

#include "code/packed_code.h"
#include "guesswork/task.h"

#include <span>

namespace guesswork {

/// The codes that fit, or some of them.
struct FittingCodes {
    std::vector<PackedCode> codes; ///< ascending
    Count total = 0;               ///< how many fit: an estimate if they are not all here

    bool isSample() const { return total > std::ssize(codes); }
};

/// For a board too big to list: all codes that fit if they are a few thousand, else an even
/// sample. The same turns always give the same result.
FittingCodes sampleFittingCodes(const Setup& setup, std::span<const Turn> turns, const Task& task);

} // namespace guesswork

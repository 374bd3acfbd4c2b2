#pragma once

#include "picks/sheets/sheet.h"

#include <optional>

namespace guesswork {

struct WeightColumns {
    int items = 0;
    int weights = 1;
};

/// The columns of numbers whose header says that they weigh: "Count", or failing that "Percent".
std::vector<int> columnsCalledWeights(const Sheet& sheet);

/// The weights are in the chosen column, or the one that the header names, or else the second.
/// Throws Failure.
WeightColumns weightColumnsOf(const Sheet& sheet, std::optional<int> chosen, bool takesNames);

} // namespace guesswork

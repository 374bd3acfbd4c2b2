#pragma once

#include "guesswork/types.h"

#include <QString>
#include <QStringList>

#include <vector>

// Values as people type them, in any width and letter case. Each throws Failure with the cause.
namespace guesswork {

/// "1,000,000", "１００", "−5", "1e15", "10^15", "7.0", "1600 万".
Value readWholeNumber(const QString& text);
Value readWholeWithin(const QString& text, Range allowed);
/// "0.5", "0,5", "25%".
double readDecimal(const QString& text);
Seed readSeed(const QString& text);
/// "3, 1, 4" or "3 1 4".
std::vector<double> readWeights(const QString& text);
/// The parts between commas, semicolons and spaces.
QStringList wordsOf(const QString& text);

} // namespace guesswork

#pragma once

#include "game/quiz.h"

// Which numbers count as a figure that the core has worked out.
namespace guesswork {

/// Figures that differ by no more than this are the same, but for the arithmetic of doubles.
constexpr double figureNoise = 1e-9;

/// A number that an author gave, with all its digits.
QString ownNumberText(double number);
/// As people type an answer: it takes "$16" and "7 guesses" too. Throws Failure.
double readFigure(const QString& text);

bool isWhole(Quantity quantity);

/// The power of ten of a figure's first digit. Needs a figure other than 0.
int magnitudeOf(double figure);

/// A half is rounded up, also where the double that holds it falls just short.
double rounded(double figure, int significantDigits);

/// The numbers that are right for a figure, as pairs of bounds. Unless the quiz says how far off
/// they may be, they are the figure and its roundings to two or more significant digits.
std::vector<std::pair<double, double>> rightNumbers(const Quiz& quiz, double figure);

/// Which of these values stand for the figure: those that are right for it, or else the nearest, if
/// it is as close as a rounding to one decimal.
std::vector<bool> valuesFor(const Quiz& quiz, double figure, const std::vector<double>& values);

} // namespace guesswork

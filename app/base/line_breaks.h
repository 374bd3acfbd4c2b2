#pragma once

#include <QString>

// What careful typesetting of Chinese adds to Unicode's rules.
namespace guesswork {

/// Whether a line may start at this place. It may not if that strands a mark at either end of a
/// line, parts a number from its unit, or leaves a single character to end a paragraph.
bool isGoodBreak(QStringView text, qsizetype place);

/// "100 万个" for "100 万 个": a sentence leaves a space after a number, but none belongs after one
/// that ends in a Chinese unit.
QString closedUp(QString text);

} // namespace guesswork

#pragma once

// The sizes that recur in the pictures, in em.

namespace guesswork::TextSize {

constexpr double title = 1.05;
constexpr double body = 1;
constexpr double summary = 0.93; ///< a panel's line of figures
constexpr double label = 0.9;    ///< on a board
constexpr double note = 0.87;    ///< column heads and keys
constexpr double tick = 0.85;    ///< along an axis
constexpr double caption = 0.8;  ///< beside a node
constexpr double least = 0.8;    ///< that the back row can read

} // namespace guesswork::TextSize

namespace guesswork::Spacing {

constexpr double hair = 0.2;   ///< between things that must not touch
constexpr double tight = 0.3;  ///< from a label to what it names
constexpr double beside = 0.4; ///< from a label to a bar or a chip
constexpr double gap = 0.6;    ///< between the parts of a row
constexpr double wide = 0.8;   ///< between a row's label and its picture
constexpr double inset = 0.9;  ///< from a panel's edge to its body

constexpr double corner = 0.4; ///< the radius of a chip or a lit row
constexpr double row = 1.6;    ///< the height of a table's row, or of an axis
constexpr double digit = 0.55; ///< the width of one, at the size of ticks

} // namespace guesswork::Spacing

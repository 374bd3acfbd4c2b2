#pragma once

#include "picks/sheets/sheet.h"

namespace guesswork {

/// How a line is built around its number.
struct LineForm {
    /// Where two are equally common, the earlier one is taken for that of the picks.
    enum class Frame {
        Listed,    ///< "3. Anna Lee: 42", "4) 7"
        Alone,     ///< "42", "7 42 37"
        Named,     ///< "Anna Lee 42"
        Marked,    ///< "Anna Lee: 42", "Anna Lee - 42"
        NameAfter, ///< "42 Anna Lee"
    };

    Frame frame = Frame::Alone;
    bool wordy = false; ///< it holds more than a name and a number: "Ms Kim: 2 more minutes"

    auto operator<=>(const LineForm&) const = default;
};

/// One line of a chat or a list, taken apart.
struct ChatLine {
    SheetRow row;    ///< with its label, and a cell for each number; without one, for its message
    QString message; ///< what follows its list number, its time and the colon after its name
    LineForm form;
    bool hasNumber = false;
    bool hasColon = false; ///< after a name
    bool hasTime = false;  ///< or a date
    bool isAside = false;  ///< a title, the teacher's question or a quotation, and never a pick
};

/// Takes rows of one cell. Throws Failure.
std::vector<ChatLine> textLinesOf(std::vector<SheetRow> rows, const Task& task);

} // namespace guesswork

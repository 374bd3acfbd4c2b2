#pragma once

#include <QString>

#include <vector>

namespace guesswork {

/// A panel whose body is code, which a web page can set as text.
class Listing {
public:
    struct CodeLine {
        QString text;
        bool lit = false;
        int number = 0;      ///< 0 where lines have none
        QString values = {}; ///< what the line has worked out
    };

    virtual ~Listing() = default;

    /// All of it, also what the panel has no room for.
    virtual std::vector<CodeLine> listing() const = 0;
};

} // namespace guesswork

#pragma once

#include <QStringList>

#include <string>
#include <vector>

// A list of words as a teacher types or saves it. Tabs part the cells of a table.
namespace guesswork {

struct ListedWords {
    std::vector<std::u32string> words;
    std::vector<double> weights; ///< one for each word, or none
    QStringList headings = {};   ///< the lines above the words, which were left out
};

/// Throws Failure where some words have a weight and others have none.
ListedWords readListText(const QString& text);
/// A word to a line, as readListText() reads it back.
QString listedText(const ListedWords& list);

} // namespace guesswork

#pragma once

#include "programs/languages/braces/outline.h"

#include <optional>

// What a function does with a list, which tells a search from a sort and its target from a bound.
namespace guesswork::braces {

/// The searches of the languages' own libraries.
inline constexpr std::string_view findingWords =
    "binarySearch binary_search lower_bound upper_bound bsearch find indexOf includes contains "
    "findIndex some";

struct ListType {
    bool isArray = true; ///< or else a List or a vector
    /// As the program writes it: "int", "Integer". Empty for one that cannot hold a case.
    QString element = "int";
};

/// Empty unless the tokens declare a list. JavaScript declares none.
std::optional<ListType> listTypeIn(const Outline& outline, Span declaration);
/// The declaration of a variable that is no parameter, from its type to the end of its value. It is
/// looked for in the function and then outside all functions.
std::optional<Span> declarationOf(const Outline& outline, const Function& function,
                                  const QString& name);

/// Whether an item of the list is read here: "list[i]", "list.get(i)", "*list".
bool readsItem(const Tokens& tokens, int at, const QString& list);
/// The variables that are compared with the list's items, or that a library is asked to find in it.
QStringList comparedWithItems(const Tokens& tokens, Span body, const QString& list);
bool writesItems(const Tokens& tokens, Span body, const QString& list);
/// Whether anything is divided by two.
bool halves(const Tokens& tokens, Span body);

enum class NameHint { None, List, Target, Low, High, Length, Middle, Counter, Order };

/// What learners usually mean by a variable's name.
NameHint hintOf(const QString& name);

} // namespace guesswork::braces

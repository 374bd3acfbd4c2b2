#pragma once

#include "base/files.h"
#include "programs/languages/braces/outline.h"

namespace guesswork::braces {

inline const QString javaProbe = QStringLiteral("guesswork.Probe.");

/// Puts a class around methods that have none, and gives LeetCode's class what it takes as known.
/// Every line keeps its number.
QString completedJava(const QString& code);
/// The name that the compiler wants for the file, however the student or a platform renamed it.
QString javaFileName(const Outline& outline);
/// As the class loader knows the function's class: "school.Week3$Inner".
QString javaClassOf(const Outline& outline, const Function& function);

/// Hands sleeping, exiting, chance and the console over to the driver.
void tameJava(const Tokens& tokens, Edits& edits);
/// Tells the driver of each item that is read from an array or a list.
void addJavaLookProbes(const Tokens& tokens, Edits& edits);

} // namespace guesswork::braces

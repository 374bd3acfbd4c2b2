#pragma once

#include <QStringList>

// What can be told of a guesser's words by reading, before any is tried.
namespace guesswork {

/// The short texts and numbers that its code seems to compare with, the likeliest first.
QStringList wordsInCode(const QString& code);
/// The choices that a prompt seems to offer, as h and l in "(h/l)".
QStringList wordsInPrompt(const QString& said);

/// 1 for a word like "higher", "h" or "大了", -1 for one like "lower", else 0.
int sizeOfWord(const QString& word);
/// 1 for a word like "yes" or "correct", -1 for one like "no", else 0.
int assentOfWord(const QString& word);

/// Whether, by the program's own explanation, `up` asks for a lower guess and `down` for a higher.
bool wordsAreReversed(const QString& said, const QString& up, const QString& down);

/// For a question like "Is it more than 50?": whether a secret of 50 is answered with yes.
std::optional<bool> answerAtThreshold(const QString& said);

/// What to type to an opening question, the likeliest first. May hold {min}, {max} and {secret}.
/// Empty if the question is not understood.
QStringList answersToOpening(const QString& said);

} // namespace guesswork

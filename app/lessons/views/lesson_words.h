#pragma once

#include "base/language.h"
#include "lessons/lesson_player.h"
#include "lessons/notes/formatted_text.h"

namespace guesswork {

// What is said about the open lesson, on the projector and in the teacher's notes.

/// An author's text, in which nothing is lit.
QString plainText(const LocalText& text, const Language& language);
/// The scene's note, or else the lesson's title.
FormattedText noteLines(const LessonPlayer& lessons, const Language& language);
/// "Answer: 7." and then the scene's own words.
FormattedText revealLines(const LessonPlayer& lessons, const Language& language);
/// The same two as plain text.
QString noteText(const LessonPlayer& lessons, const Language& language);
QString revealText(const LessonPlayer& lessons, const Language& language);
/// What is said to the class's latest answer, why the clicker has stopped, or a game's par.
QString remarkText(const LessonPlayer& lessons, const Language& language);
/// The text with these words in the language of the moment. Versions in other languages are kept,
/// also where the words are erased.
LocalText reworded(LocalText text, const QString& words, const Language& language);
/// The title, without what some system forbids in a file's name. It may be empty.
QString fileNameOf(const Lesson& lesson, const Language& language);
QString audienceTitle(Audience audience);

} // namespace guesswork

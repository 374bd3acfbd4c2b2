#pragma once

#include "base/failure.h"
#include "game/game_option.h"
#include "games/word/list_text.h"

namespace guesswork {

/// Parted by white space.
std::string_view commonWordsText();
/// By its name in lesson files and on the command line; null if there is none of that name.
const WordList* builtInWords(const QString& name);

ListedWords secretsOf(const WordList& words);
/// Those that may be guessed and are never the secret.
std::vector<std::u32string> allowedOf(const WordList& words);
/// Throws a Failure of this kind for words that do not go together.
WordList wordListOf(const ListedWords& secrets, const std::vector<std::u32string>& allowed,
                    Failure::Kind kind = Failure::Kind::BadData);

/// Adds a word to the scene's secrets, and keeps its moves.
void addSecretWord(Scene& scene, const std::u32string& word);

/// `--list`, `--items`, `--allowed` and `--first`.
std::vector<GameOption> wordOptions();

} // namespace guesswork

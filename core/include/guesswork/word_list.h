#pragma once

#include "guesswork/types.h"

#include <memory>
#include <string>
#include <vector>

namespace guesswork {

struct Lexicon;

/// The words of a word game, each a string of code points that are compared as they are.
/// Immutable and safe to share between threads. Copies are cheap, and share what has been worked
/// out about the words.
class WordList {
public:
    /// No words, with which no game can be played.
    WordList() = default;
    /// `weights` has one for each secret, or none for even odds. `allowed` may be guessed and are
    /// never the secret. The order is free, and of repeats the first counts.
    /// Throws Error for a list that cannot be played.
    explicit WordList(const std::vector<std::u32string>& secrets,
                      const std::vector<double>& weights = {},
                      const std::vector<std::u32string>& allowed = {});

    /// The symbols in each word.
    int length() const;
    /// The secrets and the allowed words have the values 0 to size() − 1, in order of code points.
    Count size() const;
    /// Ascending.
    const std::vector<Value>& secrets() const;
    bool isSecret(Value value) const;
    /// Whether the secrets' weights differ.
    bool hasOdds() const;
    /// As given; 1 without weights, and 0 for a word that is no secret.
    double weight(Value value) const;

    /// Any word of the right length has a value. One that is not listed has one above size(), which
    /// holds only while the program runs. Throws Error for a word of another length.
    Value valueOf(std::u32string_view word) const;
    /// Empty if the value stands for no word of the right length.
    std::u32string_view word(Value value) const;

    /// For the library.
    const Lexicon& lexicon() const;

    /// By words and weights.
    bool operator==(const WordList& other) const;

private:
    std::shared_ptr<const Lexicon> lexicon_;
};

} // namespace guesswork

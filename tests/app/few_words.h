#pragma once

#include "guesswork/word_list.h"

namespace guesswork {

/// A list with which the word game is as quick as the other games are at their small sizes.
inline WordList fewWords() {
    return WordList({U"bake", U"ball", U"cake", U"call", U"fake", U"fall", U"hall", U"lake",
                     U"lime", U"make", U"mall", U"mile", U"take", U"tall", U"tile", U"time",
                     U"wake", U"wall"});
}

} // namespace guesswork

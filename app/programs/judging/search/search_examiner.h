#pragma once

#include "programs/languages/language.h"

namespace guesswork {

struct JudgedSearch {
    Judgement judgement;
    /// False if what was tried may be no search at all, but a part of a program that plays.
    bool isSure = false;
};

/// Works out which of a file's functions are its searches, and how each is called.
JudgedSearch judgeSearch(const Trial& trial, const Searches& searches);

std::vector<Trace> traceSearch(const Trial& trial, const Searches& searches,
                               const Judgement& judgement, const std::vector<Case>& cases);

} // namespace guesswork

#include "programs/languages/language.h"

#include "programs/languages/python/python_language.h"

namespace guesswork {

std::vector<std::unique_ptr<ProgramLanguage>> makeLanguages(const QString& python) {
    std::vector<std::unique_ptr<ProgramLanguage>> languages;
    languages.push_back(makePythonLanguage(python));
    return languages;
}

} // namespace guesswork

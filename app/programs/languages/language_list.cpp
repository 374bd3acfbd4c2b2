#include "programs/languages/language.h"

#include "programs/languages/c/c_language.h"
#include "programs/languages/java/java_language.h"
#include "programs/languages/javascript/javascript_language.h"
#include "programs/languages/python/python_language.h"

namespace guesswork {

std::vector<std::unique_ptr<ProgramLanguage>> makeLanguages(const QString& python) {
    std::vector<std::unique_ptr<ProgramLanguage>> languages;
    languages.push_back(makePythonLanguage(python));
    languages.push_back(makeJavaLanguage());
    languages.push_back(makeCLanguage());
    languages.push_back(makeJavaScriptLanguage());
    return languages;
}

} // namespace guesswork

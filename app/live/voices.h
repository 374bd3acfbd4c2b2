#pragma once

#include "base/language.h"

#include <array>
#include <functional>

// Students read their phones in their own languages, whatever the window speaks.
namespace guesswork::live {

/// Makes inLanguage() work for as long as it lives.
class Voices : public QTranslator {
public:
    Voices();
    ~Voices() override;

    /// Call it when the window has changed its language, whose translations would else come first.
    void comeFirst();

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override;

private:
    std::array<QTranslator, 3> translators_; ///< in the order of Language::codes()
};

/// Runs `speak` with tr() giving one of Language::codes(), on this thread alone.
void inLanguage(const QString& code, const std::function<void(const Language&)>& speak);
LocalText inEveryLanguage(const std::function<QString(const Language&)>& word);

} // namespace guesswork::live

#include "live/voices.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace guesswork::live {
namespace {

/// Among Language::codes(); below 0 for the window's.
thread_local qsizetype spokenLanguage = -1;

} // namespace

Voices::Voices() {
    for (std::size_t index = 0; index < translators_.size(); ++index)
        std::ignore =
            translators_[index].load(QStringLiteral(":/i18n/guesswork_%1.qm")
                                         .arg(Language::codes().at(static_cast<qsizetype>(index))));
    comeFirst();
}

Voices::~Voices() {
    QCoreApplication::removeTranslator(this);
}

void Voices::comeFirst() {
    QCoreApplication::removeTranslator(this);
    QCoreApplication::installTranslator(this);
}

QString Voices::translate(const char* context, const char* source, const char* comment,
                          int count) const {
    if (spokenLanguage < 0)
        return {};
    const QString text = translators_[static_cast<std::size_t>(spokenLanguage)].translate(
        context, source, comment, count);
    return text.isNull() ? QString::fromUtf8(source) : text;
}

void inLanguage(const QString& code, const std::function<void(const Language&)>& speak) {
    const QScopedValueRollback spoken(spokenLanguage, Language::codes().indexOf(code));
    speak(Language(code));
}

LocalText inEveryLanguage(const std::function<QString(const Language&)>& word) {
    LocalText text;
    for (const QString& code : Language::codes())
        inLanguage(code, [&](const Language& language) { text[code] = word(language); });
    return text;
}

} // namespace guesswork::live

#pragma once

#include "base/sentence.h"

#include <QStringList>
#include <QTranslator>

namespace guesswork {

/// Keeps the program's and Qt's translations installed for as long as it lives.
class Language {
public:
    Language() = default;
    /// One that only picks texts, until use() is called. Takes one of codes().
    explicit Language(QString code) : code_(std::move(code)) {}

    /// "en", "zh_CN", "zh_TW".
    static QStringList codes();
    /// In the language itself: "简体中文".
    static QString nativeName(const QString& code);
    /// The code for a name such as "zh-Hant" or "zh_HK", or for the system if it is empty.
    /// Throws Failure for a named language that the program does not have.
    static QString resolve(const QString& name);

    /// Takes one of codes().
    void use(const QString& code);
    const QString& code() const { return code_; }
    /// The text in this language, or else in any.
    QString pick(const LocalText& text) const;

private:
    QString code_ = QStringLiteral("en");
    QTranslator own_;
    QTranslator qt_;
};

} // namespace guesswork

#include "base/language.h"

#include "base/failure.h"
#include "base/format.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// Reads a BCP 47 tag or a POSIX locale name. QLocale does not know "cmn", and overlooks a script
/// in lower case.
std::optional<QString> codeFor(const QString& name) {
    // An encoding, a modifier and BCP 47's extensions ("-u-…", "-x-…") name no language.
    static const QRegularExpression tail(QStringLiteral("([.@]|-[a-z0-9]-).*"));
    const QStringList subtags =
        name.trimmed().toLower().replace(u'_', u'-').remove(tail).split(u'-');
    const QString& language = subtags.front();
    if (language == u"en" || language == u"eng")
        return QStringLiteral("en");
    if (!QStringList{"zh", "zho", "chi", "cmn", "yue"}.contains(language))
        return {};
    const auto hasAny = [&](const QStringList& wanted) {
        return std::ranges::find_first_of(subtags, wanted) != subtags.end();
    };
    // The script decides, then the region; Cantonese is mostly written in traditional characters.
    const bool traditional = hasAny({"hant", "cht"}) || (!hasAny({"hans", "cn", "sg", "my"}) &&
                                                         hasAny({"tw", "hk", "mo", "yue"}));
    return traditional ? QStringLiteral("zh_TW") : QStringLiteral("zh_CN");
}

} // namespace

QStringList Language::codes() {
    return {QStringLiteral("en"), QStringLiteral("zh_CN"), QStringLiteral("zh_TW")};
}

QString Language::nativeName(const QString& code) {
    if (code == u"zh_CN")
        return QStringLiteral("简体中文");
    if (code == u"zh_TW")
        return QStringLiteral("繁體中文");
    return QStringLiteral("English");
}

QString Language::resolve(const QString& name) {
    if (name.isEmpty()) {
        for (const QString& wanted : QLocale::system().uiLanguages()) {
            if (const auto code = codeFor(wanted))
                return *code;
        }
        return codes().front();
    }
    if (const auto code = codeFor(name))
        return *code;
    refuseCall(QCoreApplication::translate(
                   "Language", "Guesswork does not have the language “%1”. Choose one of: %2.")
                   .arg(excerpt(name), listText(codes())));
}

void Language::use(const QString& code) {
    QCoreApplication::removeTranslator(&own_);
    QCoreApplication::removeTranslator(&qt_);
    code_ = code;
    if (qt_.load(QStringLiteral("qtbase_") + code,
                 QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
    if (own_.load(QStringLiteral(":/i18n/guesswork_%1.qm").arg(code)))
        QCoreApplication::installTranslator(&own_);
}

QString Language::pick(const LocalText& text) const {
    // An empty version is one that its author has erased, so no other stands in for it.
    if (text.contains(code_))
        return text[code_];
    QStringList wanted{QString()};
    // A reader of one Chinese script is better served by the other than by English.
    if (code_.startsWith(u"zh"))
        wanted << codes().filter(QStringLiteral("zh"));
    for (const QString& key : wanted + codes() + text.keys()) {
        if (QString found = text.value(key); !found.isEmpty())
            return found;
    }
    return {};
}

} // namespace guesswork

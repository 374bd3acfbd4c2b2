#include "handouts/marks/result.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "handouts/marks/result_code.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// Something in the text that is part of a result.
struct ResultPart {
    enum class Kind { Heading, Whole, Start, Rest };
    Kind kind;
    qsizetype start;
    qsizetype end;
    QString name = {};
    std::optional<HomeworkResult> result = {};
};

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

void checkCount(std::size_t count, Count most) {
    if (static_cast<Count>(count) > most)
        refuseData(Text::tr("There are more than %1 results. Mark one class at a time.")
                       .arg(countText(mostResults)));
}

std::vector<ResultPart> resultPartsIn(const QString& text, const Task& task) {
    static const QRegularExpression mark = anyCase(R"(G[\s>\p{Cf}]*W[\s>\p{Cf}]*([12]))");
    static const QRegularExpression heading =
        anyCase(R"(Guesswork: ?(.{1,80}?), ?\d{1,4} ?/ ?\d{1,4})");
    // A code that has lost its mark is still known by its groups, unless they are mere words.
    static const QRegularExpression fragment =
        anyCase(R"((GW[12]\s*\p{Pd}\s*[0-9A-Z]{2,}(?:\p{Pd}\s*[0-9A-Z]+){0,200})|)"
                R"(\b(?=[A-Z\p{Pd}]{0,17}\d)[0-9A-Z]{5}(?:\p{Pd}\s*[0-9A-Z]{5}){2,200}\b)");
    std::vector<ResultPart> parts;
    const auto add = [&](ResultPart part) {
        parts.push_back(std::move(part));
        checkCount(parts.size(), 4 * mostResults);
    };
    QString rest = text;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        task.check();
        qsizetype end = match.capturedEnd();
        const auto layout = match.capturedView(1) == u"1" ? CodeLayout::Gw1 : CodeLayout::Gw2;
        if (auto result = readResultCode(text, end, layout)) {
            std::fill(rest.begin() + match.capturedStart(), rest.begin() + end, u'\n');
            add({ResultPart::Kind::Whole, match.capturedStart(), end, result->name,
                 std::move(result)});
        }
    }
    for (const QRegularExpressionMatch& match : heading.globalMatch(rest))
        add({ResultPart::Kind::Heading, match.capturedStart(), match.capturedEnd(),
             match.captured(1)});
    for (const QRegularExpressionMatch& match : fragment.globalMatch(rest))
        add({match.hasCaptured(1) ? ResultPart::Kind::Start : ResultPart::Kind::Rest,
             match.capturedStart(), match.capturedEnd()});
    std::ranges::stable_sort(parts, {}, &ResultPart::start);
    return parts;
}

QString lettersOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar sign) {
        return !sign.isLetterOrNumber();
    });
}

/// Whether two parts in a row are parts of one result.
bool continues(const ResultPart& before, const ResultPart& part, QStringView text) {
    constexpr qsizetype widestGap = 16; // a broken group, a line's end and a quotation's margin
    const qsizetype gap = part.start - before.end;
    if (gap > widestGap || part.kind == ResultPart::Kind::Heading || before.result)
        return false;
    if (before.kind != ResultPart::Kind::Heading)
        return part.kind == ResultPart::Kind::Rest;
    return !part.result || !text.mid(before.end, std::max<qsizetype>(gap, 0)).contains(u'\n') ||
           lettersOf(before.name) == lettersOf(part.name);
}

} // namespace

std::vector<FoundResult> findResults(const QString& text, const Task& task) {
    const QString plain = text.normalized(QString::NormalizationForm_KC)
                              .replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
                              .replace(u'\r', u'\n');
    std::vector<FoundResult> found;
    const ResultPart* before = nullptr;
    Count line = 1;
    qsizetype lineStart = 0;
    for (const ResultPart& part : resultPartsIn(plain, task)) {
        const qsizetype counted = before ? before->start : 0;
        const QStringView passed = QStringView(plain).mid(counted, part.start - counted);
        line += passed.count(u'\n');
        if (const qsizetype lineEnd = passed.lastIndexOf(u'\n'); lineEnd >= 0)
            lineStart = counted + lineEnd + 1;
        if (!before || !continues(*before, part, plain)) {
            const QString start =
                plain.mid(lineStart, std::min<qsizetype>(part.end - lineStart, 200));
            found.push_back({line, {}, plainName(part.name.isEmpty() ? start : part.name)});
            checkCount(found.size(), mostResults);
        }
        found.back().result = part.result;
        before = &part;
    }
    return found;
}

} // namespace guesswork

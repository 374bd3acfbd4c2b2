#include "programs/runs/anonymous_program.h"

#include "programs/runs/comments.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace guesswork {
namespace {

CommentStyle commentStyleOf(const Program& program) {
    const QString suffix = suffixOf(program);
    if (QStringLiteral("py pyw ipynb sh rb pl r jl").split(u' ').contains(suffix))
        return CommentStyle::Python;
    if (QStringLiteral("js mjs cjs ts").split(u' ').contains(suffix))
        return CommentStyle::JavaScript;
    return suffix == u"java" ? CommentStyle::Java : CommentStyle::C;
}

} // namespace

QString codeTextOf(const Program& program) {
    static const QRegularExpression lineEnd(R"(\r\n?)");
    QString code = QString::fromUtf8(codeOf(program).left(mostCodeBytes)).replace(lineEnd, "\n");
    while (code.endsWith(u'\n'))
        code.chop(1);
    return code;
}

NameMask maskOf(const Program& program, QStringList givenNames) {
    givenNames
        << QFileInfo(program.path.isEmpty() ? program.name : program.path).completeBaseName();
    return NameMask(givenNames);
}

JudgedProgramPtr judgedProgramOf(const Program& program, const std::optional<Judgement>& judgement,
                                 const NameMask& mask) {
    JudgedProgram shown{mask(withoutComments(codeTextOf(program), commentStyleOf(program)))};
    if (judgement) {
        shown.game = judgement->game ? makeGame(*judgement->game) : nullptr;
        shown.judgement = mask(*judgement);
    }
    return std::make_shared<JudgedProgram>(std::move(shown));
}

} // namespace guesswork

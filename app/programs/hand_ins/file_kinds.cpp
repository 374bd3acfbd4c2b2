#include "programs/hand_ins/file_kinds.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace guesswork {
namespace {

FileKind kindOfSuffix(const QString& name) {
    static const QStringList known =
        QStringLiteral("py pyw ipynb java c h cc cpp cxx c++ hpp js mjs cjs").split(u' ');
    static const QStringList others =
        QStringLiteral("cs go hs jl kt lua ml pas php pl r rb rkt rs scala sh swift ts")
            .split(u' ');
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (known.contains(suffix))
        return FileKind::Program;
    if (others.contains(suffix))
        return FileKind::OtherLanguage;
    return suffix == u"zip" ? FileKind::Archive : FileKind::Other;
}

} // namespace

FileKind kindOfFile(const QString& name) {
    static const QRegularExpression online(R"((?:onlinetext|_\d+_text)\.html$)");
    return name.contains(online) ? FileKind::OnlineText : kindOfSuffix(withoutTextSuffix(name));
}

QString withoutTextSuffix(const QString& name) {
    // Canvas numbers a second upload before the last suffix.
    static const QRegularExpression textSuffix(R"((?i)(?:-\d+| \(\d+\))?\.txt$)");
    const QString shorter = QString(name).remove(textSuffix);
    const FileKind kind = kindOfSuffix(shorter);
    return kind == FileKind::Program || kind == FileKind::OtherLanguage ? shorter : name;
}

bool isLeftBehind(const QString& name) {
    static const QRegularExpression leftBehind(
        R"((?i)^(?:\..*|~\$.*|.*~|__MACOSX|__pycache__|node_modules|CMakeFiles|cmake-build-.*)"
        R"(|Thumbs\.db|desktop\.ini|a\.out|.*\.(?:pyc|pyo|class|ctxt|iml|o|obj|gch|exe|pdb|ilk|dSYM))$)");
    return name.contains(leftBehind);
}

} // namespace guesswork

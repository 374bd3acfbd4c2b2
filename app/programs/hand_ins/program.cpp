#include "programs/hand_ins/program.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/format.h"
#include "base/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace guesswork {
namespace {

QStringList suffixesOf(Languages languages) {
    if (languages == Languages::Python)
        return {"py", "pyw", "ipynb"};
    return QStringLiteral("c cc cpp cxx cs go hs java jl js kt lua mjs ml pas php pl py r rb rkt "
                          "rs scala sh swift ts")
        .split(u' ');
}

/// Leaves out what is hidden, links, and the folders that tools make.
void collect(const QDir& folder, const QStringList& suffixes, QStringList& files) {
    for (const QFileInfo& entry : folder.entryInfoList(
             QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (files.size() > mostPrograms)
            return;
        const QDir inner(entry.filePath());
        if (entry.isFile() && suffixes.contains(entry.suffix(), Qt::CaseInsensitive))
            files << entry.filePath();
        else if (entry.isDir() && entry.fileName() != u"__MACOSX" && !inner.exists("pyvenv.cfg"))
            collect(inner, suffixes, files);
    }
}

} // namespace

bool isNotebook(const Program& program) {
    return program.name.endsWith(u".ipynb", Qt::CaseInsensitive);
}

QByteArray codeOf(const Program& program) {
    const QByteArray& bytes = program.bytes;
    const QJsonValue cells = isNotebook(program)
                                 ? QJsonDocument::fromJson(bytes).object().value(u"cells")
                                 : QJsonValue();
    if (!cells.isArray()) {
        const auto marked = QStringConverter::encodingForData(bytes);
        return marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
    }
    QString text;
    for (const auto& entry : cells.toArray()) {
        const QJsonObject cell = entry.toObject();
        if (cell[u"cell_type"].toString() == u"code")
            text += "# %%\n" + cell[u"source"].toVariant().toStringList().join(QString()) + u'\n';
    }
    return text.toUtf8();
}

bool holdsPrograms(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() || (suffixesOf(Languages::Python) + suffixesOf(Languages::Any))
                               .contains(file.suffix(), Qt::CaseInsensitive);
}

std::vector<Program> findPrograms(const QStringList& paths, Languages languages) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        const qsizetype before = files.size();
        collect(QDir(path), suffixesOf(languages), files);
        if (files.size() == before)
            refuseData(
                Text::tr(
                    "The folder “%1” holds no programs. Choose one with files that end in: %2.")
                    .arg(QDir::toNativeSeparators(path), listText(suffixesOf(languages))));
    }
    files.removeDuplicates();
    if (files.size() > mostPrograms)
        refuseCall(Text::tr("There are more than %1 programs. Choose a smaller folder.")
                       .arg(countText(mostPrograms)));
    std::vector<Program> programs;
    for (const QString& file : files)
        programs.push_back({file, readFile(file)});
    return programs;
}

} // namespace guesswork

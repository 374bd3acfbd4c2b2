#include "programs/hand_ins/program.h"

#include "programs/hand_ins/file_kinds.h"
#include "programs/hand_ins/source_text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace guesswork {

QString suffixOf(const Program& program) {
    const QString name = program.path.isEmpty() ? program.name : program.path;
    if (kindOfFile(name) == FileKind::Program || kindOfFile(name) == FileKind::OtherLanguage)
        return QFileInfo(name).suffix().toLower();
    const QString told = suffixOfCode(QString::fromUtf8(program.bytes));
    return told.isEmpty() ? "py" : told;
}

bool isNotebook(const Program& program) {
    return suffixOf(program) == u"ipynb";
}

QByteArray codeOf(const Program& program) {
    const QJsonValue cells = isNotebook(program)
                                 ? QJsonDocument::fromJson(program.bytes).object().value(u"cells")
                                 : QJsonValue();
    if (!cells.isArray())
        return program.bytes;
    QString text;
    for (const auto& entry : cells.toArray()) {
        const QJsonObject cell = entry.toObject();
        if (cell[u"cell_type"].toString() == u"code")
            text += "# %%\n" + cell[u"source"].toVariant().toStringList().join(QString()) + u'\n';
    }
    return text.toUtf8();
}

} // namespace guesswork

#include "programs/feedback/note_store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace guesswork {
namespace {

QString notePath(const QString& key) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/marks/" +
           key + ".json";
}

} // namespace

QString noteKey(const HandIns& handIns, const Student& student) {
    QByteArrayList parts{student.name.toUtf8()};
    for (const std::size_t index : student.programs)
        parts << handIns.programs[index].bytes;
    // With no program, only the place of their files tells one assignment from another.
    if (student.programs.empty())
        parts << student.files.join(u'\n').toUtf8()
              << (handIns.programs.empty() ? QString() : handIns.programs.front().name).toUtf8();
    return QCryptographicHash::hash(parts.join('\0'), QCryptographicHash::Sha256).toHex();
}

TeacherNote loadNote(const QString& key) {
    if (!QFile::exists(notePath(key)))
        return {};
    const QJsonObject json = QJsonDocument::fromJson(readFile(notePath(key))).object();
    TeacherNote note{.comment = json[u"comment"].toString()};
    for (const auto& verdict : verdictNames) {
        if (json[u"verdict"] == markName(verdict.value))
            note.verdict = verdict.value;
    }
    return note;
}

void storeNote(const QString& key, const TeacherNote& note) {
    QJsonObject json{{"comment", note.comment}};
    if (note.verdict)
        json["verdict"] = markName(note.verdict);
    QDir().mkpath(QFileInfo(notePath(key)).path());
    writeFile(notePath(key), QJsonDocument(json).toJson());
}

} // namespace guesswork

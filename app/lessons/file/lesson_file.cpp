#include "lessons/file/lesson_file.h"

#include "base/files.h"
#include "base/format.h"
#include "base/json_slips.h"
#include "base/json_text.h"
#include "base/text.h"
#include "lessons/file/lesson_names.h"
#include "lessons/file/scene_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

#include <algorithm>

namespace guesswork {
namespace {

QJsonObject lessonObject(const QByteArray& bytes) {
    if (bytes.size() > mostFileBytes)
        refuseData(
            Text::tr("A lesson can take at most %1 MB. Split it, or use fewer pictures or weights.")
                .arg(mostFileBytes / 1'000'000));
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decode(bytes);
    const QByteArray json = text.toUtf8();
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(json, &error).object();
    const bool damaged = error.error != QJsonParseError::NoError;
    if (damaged ? !json.trimmed().startsWith('{') && !text.contains(lessonFormat)
                : JsonField(object)["format"].raw().toString().compare(lessonFormat,
                                                                       Qt::CaseInsensitive) != 0)
        refuseData(Text::tr("This is not a Guesswork lesson. Choose a file that Guesswork saved."));
    if (decode.hasError())
        refuseData(
            Text::tr(
                "The text at line %1 is not UTF-8; it may be GBK or Big5. Open the file in a text editor and save it as UTF-8.")
                .arg(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1));
    // Past the damaged line, what is text and what is not can no longer be told.
    const qsizetype lineEnd = damaged ? json.indexOf('\n', error.offset) : -1;
    refuseJsonSlips(lineEnd < 0 ? json : json.first(lineEnd));
    if (damaged)
        refuseData(
            Text::tr("The file is damaged at line %1 (%2). Mend it there, or use another copy.")
                .arg(QString::number(json.left(error.offset).count('\n') + 1),
                     error.errorString()));
    return object;
}

/// Guesswork itself saves such odds when even ones are chosen after others, so they stay valid.
QString unusedOddsWarning(const JsonField& root) {
    QString warning;
    int number = 0;
    root["scenes"].forEach([&](const JsonField& scene) {
        ++number;
        const JsonField prior = scene["prior"];
        for (const auto& [key, kind] : {std::pair{"weights", "weights"},
                                        {"mean", "normal"},
                                        {"sd", "normal"},
                                        {"ratio", "geometric"},
                                        {"exponent", "zipf"}})
            if (warning.isEmpty() && prior[key] && !prior["kind"])
                warning =
                    Text::tr(
                        "Scene %1 has “%2” but no “kind”, so its odds are even. To use it, add \"kind\": \"%3\" to “prior”.")
                        .arg(QString::number(number), key, kind);
    });
    return warning;
}

Lesson lessonFrom(const JsonField& root, AttachmentReader readAttachment) {
    // Before the keys, which a newer version may have added to.
    if (root["version"].raw().toDouble() > lessonVersion)
        refuseData(Text::tr(
            "This lesson was saved by a newer version of Guesswork. Update Guesswork to open it."));
    if (root["version"].raw() != 1 && root["version"].raw() != 2 && root["version"].raw() != 3)
        root["version"].refuse(Text::tr("It must be the number 1, 2 or 3."));
    root.allowKeys(
        {"format", "version", "title", "audience", "aim", "minutes", "teacher_notes", "scenes"});

    Lesson lesson;
    lesson.title = localTextFromJson(root["title"]);
    if (const JsonField audience = root["audience"])
        lesson.audience = audience.oneOf(audienceNames);
    lesson.aim = localTextFromJson(root["aim"]);
    if (const JsonField minutes = root["minutes"])
        lesson.minutes = minutes.whole({0, mostMinutes});
    lesson.teacherNotes = localTextFromJson(root["teacher_notes"]);
    const QJsonArray scenes = root["scenes"].raw().toArray();
    if (scenes.isEmpty() || scenes.size() > mostScenes)
        root["scenes"].refuse(
            Text::tr("A lesson needs a list of 1 to %1 scenes.").arg(countText(mostScenes)));
    for (const auto& scene : scenes) {
        try {
            lesson.scenes.push_back(sceneFromJson(JsonField(scene), readAttachment));
        } catch (const Failure& failure) {
            refuseData(Text::tr("Scene %1: %2")
                           .arg(QString::number(lesson.scenes.size() + 1), failure.message()));
        }
    }
    return lesson;
}

/// A lesson that uses nothing of format 3 stays open to a colleague with an earlier Guesswork.
int versionNeeded(const Lesson& lesson) {
    const auto isNew = [](const Teaching& teaching) {
        return teaching.markdown || !teaching.picture.isEmpty() || teaching.vote ||
               (teaching.quiz && teaching.quiz->number);
    };
    return std::ranges::any_of(lesson.scenes, isNew, &Scene::teaching) ? 3 : 2;
}

OrderedJson planJson(const Lesson& lesson) {
    OrderedJson json;
    if (lesson.audience)
        json.add("audience", QString(nameOf(audienceNames, *lesson.audience)));
    if (!lesson.aim.isEmpty())
        json.add("aim", localTextJson(lesson.aim));
    if (lesson.minutes > 0)
        json.add("minutes", qint64{lesson.minutes});
    if (!lesson.teacherNotes.isEmpty())
        json.add("teacher_notes", localTextJson(lesson.teacherNotes));
    return json;
}

} // namespace

Lesson parseLesson(const QByteArray& json, AttachmentReader readAttachment) {
    return lessonFrom(JsonField(lessonObject(json)), readAttachment);
}

QByteArray lessonJson(const Lesson& lesson) {
    const OrderedJson plan = planJson(lesson);
    QByteArray json = "{\n  \"format\": " + jsonText(lessonFormat) +
                      ",\n  \"version\": " + jsonText(versionNeeded(lesson)) + ",\n";
    if (!lesson.title.isEmpty())
        json += "  \"title\": " + jsonText(localTextJson(lesson.title)) + ",\n";
    for (const QByteArray& member : plan.members())
        json += "  " + member + ",\n";
    QByteArrayList scenes;
    for (const Scene& scene : lesson.scenes)
        scenes << sceneJson(scene);
    return json + "  \"scenes\": [\n    " + scenes.join(",\n    ") + "\n  ]\n}\n";
}

OpenedLesson unpackLesson(const NamedBytes& file, AttachmentReader readAttachment) {
    try {
        const JsonField root(lessonObject(file.bytes));
        OpenedLesson opened{lessonFrom(root, readAttachment), unusedOddsWarning(root)};
        // What Guesswork saved is as it was meant.
        if (!opened.warning.isEmpty() && lessonJson(opened.lesson) == file.bytes)
            opened.warning.clear();
        return opened;
    } catch (const Failure& failure) {
        refuseData(Text::tr("“%1” cannot be opened. %2")
                       .arg(QDir::toNativeSeparators(file.name), failure.message()));
    }
}

NamedBytes packLesson(const Lesson& lesson, const QString& name, AttachmentReader readAttachment) {
    NamedBytes file{name, lessonJson(lesson)};
    try {
        // A good file must never be replaced by one that cannot be opened.
        parseLesson(file.bytes, readAttachment);
    } catch (const Failure& failure) {
        refuseData(Text::tr("“%1” cannot be saved. %2")
                       .arg(QDir::toNativeSeparators(name), failure.message()));
    }
    return file;
}

Lesson readLesson(const QString& path, AttachmentReader readAttachment) {
    return unpackLesson({path, readFile(path)}, readAttachment).lesson;
}

QStringList shippedLessons() {
    const QDir folder(QStringLiteral(":/lessons"));
    QStringList paths;
    for (const QString& name :
         folder.entryList({QStringLiteral("*.guesswork")}, QDir::Files, QDir::Name))
        paths << folder.filePath(name);
    return paths;
}

} // namespace guesswork

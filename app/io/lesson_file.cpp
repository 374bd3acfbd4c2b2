#include "io/lesson_file.h"

#include "base/format.h"
#include "base/json_slips.h"
#include "base/json_text.h"
#include "io/files.h"
#include "io/lesson_names.h"
#include "io/scene_json.h"
#include "io/teaching_json.h"
#include "io/watch_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

#include <algorithm>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

[[noreturn]] void refuse(const QString& message) {
    throw Failure(Failure::Kind::BadData, message);
}

QJsonObject lessonObject(const QByteArray& bytes) {
    if (bytes.size() > mostFileBytes)
        refuse(Text::tr("A lesson can take at most %1 MB. Split it, or use fewer weights.")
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
        refuse(Text::tr("This is not a Guesswork lesson. Choose a file that Guesswork saved."));
    if (decode.hasError())
        refuse(
            Text::tr(
                "The text at line %1 is not UTF-8; it may be GBK or Big5. Open the file in a text editor and save it as UTF-8.")
                .arg(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1));
    // Past the damaged line, what is text and what is not can no longer be told.
    const qsizetype lineEnd = damaged ? json.indexOf('\n', error.offset) : -1;
    refuseJsonSlips(lineEnd < 0 ? json : json.first(lineEnd));
    if (damaged)
        refuse(Text::tr("The file is damaged at line %1 (%2). Mend it there, or use another copy.")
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

Lesson lessonFrom(const JsonField& root) {
    // Before the keys, which a newer version may have added to.
    if (root["version"].raw().toDouble() > lessonVersion)
        refuse(Text::tr(
            "This lesson was saved by a newer version of Guesswork. Update Guesswork to open it."));
    if (root["version"].raw() != 1 && root["version"].raw() != lessonVersion)
        root["version"].refuse(Text::tr("It must be the number 1 or 2."));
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
            lesson.scenes.push_back(sceneFromJson(JsonField(scene)));
        } catch (const Failure& failure) {
            refuse(Text::tr("Scene %1: %2")
                       .arg(QString::number(lesson.scenes.size() + 1), failure.message()));
        }
    }
    return lesson;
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

bool needsVersion2(const Scene& scene) {
    OrderedJson teaching;
    addTeaching(teaching, scene);
    return scene.page == Page::Programs || storesProgram(scene) || scene.growthLog ||
           scene.ownTreeCountsUp || !teaching.members().isEmpty();
}

} // namespace

Lesson parseLesson(const QByteArray& json) {
    return lessonFrom(JsonField(lessonObject(json)));
}

QByteArray lessonJson(const Lesson& lesson) {
    const OrderedJson plan = planJson(lesson);
    const bool fitsVersion1 =
        plan.members().isEmpty() && std::ranges::none_of(lesson.scenes, needsVersion2);
    QByteArray json = "{\n  \"format\": " + jsonText(lessonFormat) +
                      ",\n  \"version\": " + jsonText(fitsVersion1 ? 1 : 2) + ",\n";
    if (!lesson.title.isEmpty())
        json += "  \"title\": " + jsonText(localTextJson(lesson.title)) + ",\n";
    for (const QByteArray& member : plan.members())
        json += "  " + member + ",\n";
    QByteArrayList scenes;
    for (const Scene& scene : lesson.scenes)
        scenes << sceneJson(scene);
    return json + "  \"scenes\": [\n    " + scenes.join(",\n    ") + "\n  ]\n}\n";
}

OpenedLesson unpackLesson(const NamedBytes& file) {
    try {
        const JsonField root(lessonObject(file.bytes));
        OpenedLesson opened{lessonFrom(root), unusedOddsWarning(root)};
        // What Guesswork saved is as it was meant.
        if (!opened.warning.isEmpty() && lessonJson(opened.lesson) == file.bytes)
            opened.warning.clear();
        return opened;
    } catch (const Failure& failure) {
        refuse(Text::tr("“%1” cannot be opened. %2")
                   .arg(QDir::toNativeSeparators(file.name), failure.message()));
    }
}

NamedBytes packLesson(const Lesson& lesson, const QString& name) {
    NamedBytes file{name, lessonJson(lesson)};
    try {
        // A good file must never be replaced by one that cannot be opened.
        parseLesson(file.bytes);
    } catch (const Failure& failure) {
        refuse(Text::tr("“%1” cannot be saved. %2")
                   .arg(QDir::toNativeSeparators(name), failure.message()));
    }
    return file;
}

Lesson readLesson(const QString& path) {
    return unpackLesson({path, readFile(path)}).lesson;
}

void writeLesson(const Lesson& lesson, const QString& path) {
    writeFile(path, packLesson(lesson, path).bytes);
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

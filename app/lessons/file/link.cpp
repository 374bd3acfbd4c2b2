#include "lessons/file/link.h"

#include "base/format.h"
#include "base/json_text.h"
#include "base/language.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "lessons/file/lesson_file.h"
#include "lessons/file/scene_json.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <QtEndian>

namespace guesswork {
namespace {

constexpr auto alphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// qCompress() puts the size first. A link leaves it out, so that it cannot ask for much memory.
constexpr qsizetype sizeBytes = 4;

QString pack(const QByteArray& json) {
    return QString::fromLatin1(qCompress(json, 9).sliced(sizeBytes).toBase64(alphabet));
}

QByteArray unpack(const JsonField& field) {
    const QByteArray packed = QByteArray::fromBase64(field.text().toLatin1(), alphabet);
    QByteArray likelySize(sizeBytes, 0);
    qToBigEndian(static_cast<quint32>(8 * packed.size()), likelySize.data());
    QByteArray json = packed.isEmpty() ? packed : qUncompress(likelySize + packed);
    if (json.isEmpty())
        refuseData(Text::tr("It is cut off or damaged. Copy the whole link again."));
    return json;
}

/// JSON where it reads as that, and else plain text.
QJsonValue valueOf(const QString& text) {
    const QJsonArray holder = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    // The parser would read the code 0123 as a number, and round a long seed.
    const bool isExact =
        holder.size() == 1 && (!holder.first().isDouble() ||
                               jsonText(holder.first()) == text.toUtf8() || text.contains(u'.'));
    return isExact ? holder.first() : QJsonValue(text);
}

QString textOf(const QJsonValue& value) {
    const bool readsBack = value.isString() && valueOf(value.toString()) == value;
    return QString::fromLatin1(
        QUrl::toPercentEncoding(readsBack ? value.toString() : QString::fromUtf8(jsonText(value))));
}

QJsonObject keysOf(const QString& fragment) {
    QJsonObject keys;
    for (const QString& part : fragment.split(u'&', Qt::SkipEmptyParts)) {
        const QString key = part.section(u'=', 0, 0).toLower();
        if (keys.contains(key))
            refuseData(Text::tr("It gives “%1” twice. Keep one.").arg(excerpt(key)));
        keys[key] = valueOf(QUrl::fromPercentEncoding(part.section(u'=', 1).toUtf8()));
    }
    return keys;
}

/// Without the number, which changes when lessons are added.
QString shortName(const QString& path) {
    return QFileInfo(path).completeBaseName().section(u'-', 1);
}

QString shippedPathOf(const JsonField& field) {
    const QString wanted = field.typed([](const QString& text) { return text.toLower(); });
    QStringList names;
    for (const QString& path : shippedLessons()) {
        if (wanted == shortName(path) || wanted == QFileInfo(path).completeBaseName())
            return path;
        names << shortName(path);
    }
    field.refuse(
        Text::tr("There is no lesson “%1”. Use one of: %2.").arg(excerpt(wanted), listText(names)));
}

Link linkOf(QJsonObject keys, Seed seed, AttachmentReader readAttachment) {
    Link link;
    if (const JsonField language(keys.take(u"lang"), "lang"); language)
        link.language = Language::resolve(language.text());
    const JsonField json(keys);
    link.isLesson = json["lesson"] || json["own_lesson"];
    if (link.isLesson) {
        json.allowKeys({json["lesson"] ? "lesson" : "own_lesson", "scene", "lang"});
        if (json["lesson"])
            link.shippedPath = shippedPathOf(json["lesson"]);
        link.lesson = json["lesson"] ? readLesson(link.shippedPath, readAttachment)
                                     : parseLesson(unpack(json["own_lesson"]), readAttachment);
        if (json["scene"])
            link.scene = static_cast<std::size_t>(
                json["scene"].whole({1, std::ssize(link.lesson.scenes)}) - 1);
    } else if (json["setup"]) {
        json.allowKeys({"setup", "lang"});
        link.lesson = parseLesson(unpack(json["setup"]), readAttachment);
    } else {
        link.lesson.scenes.push_back(sceneFromJson(json, readAttachment));
        if (!json["seed"])
            link.lesson.scenes.front().play.seed = seed;
    }
    return link;
}

QString checked(QString link) {
    if (link.size() > longestLink)
        refuseData(
            Text::tr("This is too much for a link. Save it as a lesson, and send the file."));
    return link;
}

} // namespace

Link readLink(const QString& fragment, Seed seed, AttachmentReader readAttachment) {
    try {
        if (fragment.size() > longestLink + 100)
            refuseData(
                Text::tr("It is longer than %1 characters. Ask for the lesson's file instead.")
                    .arg(countText(longestLink)));
        return linkOf(keysOf(fragment), seed, readAttachment);
    } catch (const Failure& failure) {
        refuseData(Text::tr("The link cannot be opened. %1").arg(failure.message()));
    }
}

QString linkToScene(const Scene& scene) {
    constexpr qsizetype longestSpelled = 200;
    QJsonObject keys = QJsonDocument::fromJson(sceneJson(scene)).object();
    keys.remove(u"game");
    keys.remove(u"seed");
    QStringList parts{"game=" + QString(scene.play.game->name)};
    for (const QString& key : keys.keys())
        parts << key + u'=' + textOf(keys.value(key));
    parts << "seed=" + QString::number(scene.play.seed);
    QString spelled = parts.join(u'&');
    if (spelled.size() <= longestSpelled && !scene.play.secret)
        return spelled;
    Lesson alone;
    alone.scenes.push_back(scene);
    return checked("setup=" + pack(lessonJson(alone)));
}

QString linkToLesson(const Lesson& lesson, std::size_t scene, AttachmentReader readAttachment) {
    const QString place = scene == 0 ? QString() : QStringLiteral("&scene=%1").arg(scene + 1);
    const QByteArray json = lessonJson(lesson);
    for (const QString& path : shippedLessons())
        if (lessonJson(readLesson(path, readAttachment)) == json)
            return "lesson=" + shortName(path) + place;
    return checked("own_lesson=" + pack(json) + place);
}

} // namespace guesswork

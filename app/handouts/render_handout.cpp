#include "handouts/render_handout.h"

#include "base/files.h"
#include "base/json_text.h"
#include "base/text.h"
#include "command/picture_request.h"
#include "handouts/handout_kinds.h"
#include "handouts/paper/sheet_setup.h"
#include "handouts/paper/worksheet.h"
#include "handouts/scene_picture.h"
#include "lessons/lesson_argument.h"

#include <QFileInfo>

namespace guesswork {
namespace {

struct HandoutRequest {
    std::unique_ptr<Handout> handout;
    QString keyPath = {};                         ///< empty for a handout that has no key
    Failure::Kind blame = Failure::Kind::BadCall; ///< if it cannot be made
};

/// Refuses any option but these and those of every call.
void allowOnly(const Call& call, QStringList options, const QString& message) {
    options << "o"
            << "json"
            << "lang";
    for (const OptionRow& option : call.catalogue().options)
        if (call.has(option.name) && !options.contains(option.name))
            Call::refuse(option.name, message);
}

bool endsIn(const QString& path, const QString& ending) {
    return QFileInfo(path).suffix().compare(ending, Qt::CaseInsensitive) == 0;
}

void requireEnding(const Call& call, const QString& option, const QString& ending) {
    if (!endsIn(call.text(option), ending))
        Call::refuse(option, Text::tr("Name the file to write, ending in .%1.").arg(ending));
}

const HandoutKind& kindOf(const Call& call) {
    QStringList names;
    for (const HandoutKind& kind : handoutKinds()) {
        if (call.has("handout")
                ? call.text("handout").trimmed().toLower() == QLatin1String(kind.name)
                : endsIn(call.text("o"), kind.ending))
            return kind;
        names << kind.name;
    }
    if (call.has("handout"))
        call.refuseChoice("handout", names);
    Call::refuse(
        "o",
        Text::tr(
            "Name the file to write, ending in .pdf for slides or .html for homework. For a picture, add --scene."));
}

QString keyPathOf(const Call& call) {
    if (!call.has("key")) {
        QString path = keyNameFor(call.text("o"));
        if (QFileInfo::exists(path))
            refuseCall(
                Text::tr(
                    "The answer key would replace “%1”, so nothing was written. Name the key's file with --key: that one, to replace it, or another.")
                    .arg(path));
        return path;
    }
    requireEnding(call, "key", "pdf");
    if (QFileInfo(call.text("key")).absoluteFilePath().toCaseFolded() ==
        QFileInfo(call.text("o")).absoluteFilePath().toCaseFolded())
        Call::refuse("o key", Text::tr("The key needs a file of its own. Give it another name."));
    return call.text("key");
}

HandoutRequest sceneRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    allowOnly(call, {"scene", "reveal", "view", "size", "theme"},
              Text::tr("This option does not go with a lesson's scene. Leave it out."));
    const Lesson lesson = lessonOf(call, input.console);
    const auto scene = static_cast<std::size_t>(
        call.whole("scene", {1, std::ssize(lesson.scenes)}).value_or(1) - 1);
    const Framing framing = framingOf(call, *lesson.scenes[scene].play.game);
    return {
        std::make_unique<ScenePicture>(lesson, scene, call.has("reveal"), framing, input.language)};
}

HandoutRequest lessonRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    const HandoutKind& kind = kindOf(call);
    requireEnding(call, "o", kind.ending);
    QStringList options{"handout", "theme"};
    if (kind.hasKey)
        options << "key";
    allowOnly(call, options,
              Text::tr("This option does not go with the handout “%1” of a lesson. Leave it out.")
                  .arg(kind.name));
    const QString keyPath = kind.hasKey ? keyPathOf(call) : QString();
    const Theme theme = themeOf(call);
    return {kind.make(lessonOf(call, input.console), theme, input.language), keyPath,
            Failure::Kind::BadData};
}

HandoutRequest worksheetRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    if (const HandoutKind& kind = kindOf(call); !kind.hasKey)
        Call::refuse("handout",
                     Text::tr("“%1” is made of a lesson. Name one after “render”.").arg(kind.name));
    requireEnding(call, "o", "pdf");
    QStringList options{"handout", "variants", "key"};
    for (const OptionRow& option : call.catalogue().options)
        if (option.isFor(*call.catalogue().findCommand("analyze")))
            options << option.name;
    allowOnly(call, options, Text::tr("This option does not go with a worksheet. Leave it out."));
    if (call.texts("strategy").size() > 1)
        Call::refuse("strategy", Text::tr("A worksheet is about one strategy. Keep one."));
    const Count variants = call.whole("variants", {1, mostVariants}).value_or(1);
    const QString keyPath = keyPathOf(call);
    return {std::make_unique<Worksheet>(sceneOnPaper(input.scene), variants, input.language),
            keyPath};
}

HandoutRequest handoutRequestOf(const CommandInput& input) {
    if (input.call.file().isEmpty())
        return worksheetRequestOf(input);
    return input.call.has("scene") ? sceneRequestOf(input) : lessonRequestOf(input);
}

} // namespace

bool renderHandoutAsCalled(const CommandInput& input, OrderedJson& report) {
    const Call& call = input.call;
    if (call.file().isEmpty() && !call.has("handout")) {
        call.forbid({"scene", "reveal"},
                    Text::tr("This option is for a lesson. Name one after “render”."));
        call.forbid({"variants", "key"},
                    Text::tr("This option is for a worksheet. Add --handout worksheet."));
        return false;
    }
    const HandoutRequest request = handoutRequestOf(input);
    const HandoutFiles files = request.handout->makeNow(input.task, request.blame);
    // The key comes first, so that no new sheet is ever left beside an old key.
    if (!request.keyPath.isEmpty()) {
        writeFile(request.keyPath, files.key);
        report.add("key", request.keyPath);
    }
    writeFile(call.text("o"), files.main);
    return true;
}

} // namespace guesswork

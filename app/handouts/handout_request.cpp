#include "handouts/handout_request.h"

#include "base/json_text.h"
#include "base/text.h"
#include "command/picture_request.h"
#include "handouts/lesson_handouts.h"
#include "handouts/paper/sheet_setup.h"
#include "handouts/paper/worksheet.h"
#include "handouts/render_handout.h"
#include "lessons/lesson_argument.h"

#include <QFileInfo>

namespace guesswork {
namespace {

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

const LessonHandout& kindOf(const Call& call) {
    QStringList names;
    for (const LessonHandout& kind : lessonHandouts()) {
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
    if (!call.has("key"))
        return keyNameFor(call.text("o"));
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
    const auto make = [=, atItsEnd = call.has("reveal")](const Language& language) {
        return scenePicture(lesson, scene, atItsEnd, framing, language);
    };
    return {make, framing.path, {}};
}

HandoutRequest lessonRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    const LessonHandout& kind = kindOf(call);
    requireEnding(call, "o", kind.ending);
    QStringList options{"handout", "theme"};
    if (kind.hasKey)
        options << "key";
    allowOnly(call, options,
              Text::tr("This option does not go with the handout “%1” of a lesson. Leave it out.")
                  .arg(kind.name));
    const QString keyPath = kind.hasKey ? keyPathOf(call) : QString();
    const Theme theme = themeOf(call);
    const auto make = [&kind, theme, lesson = lessonOf(call, input.console)](
                          const Language& language) { return kind.make(lesson, theme, language); };
    return {make, call.text("o"), keyPath, Failure::Kind::BadData};
}

HandoutRequest worksheetRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    if (const LessonHandout& kind = kindOf(call); !kind.hasKey)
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
    const auto make = [scene = sceneOnPaper(input.scene), variants](const Language& language) {
        return std::make_unique<Worksheet>(scene, variants, language);
    };
    return {make, call.text("o"), keyPath};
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
    renderHandout(request, input.language, input.task);
    if (!request.keyPath.isEmpty())
        report.add("key", request.keyPath);
    return true;
}

} // namespace guesswork

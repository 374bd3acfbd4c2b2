#include "cli/reports.h"
#include "command/picture_request.h"
#include "command/report_parts.h"

namespace guesswork {

QByteArray renderReport(const CommandInput& input) {
    const Call& call = input.call;
    OrderedJson json;
    json.add("file", call.text("o"));
    if (const auto other = call.catalogue().renderOther; !other || !other(input, json))
        renderPicture(pictureRequestOf(input), input.language, input.task);
    // A lesson has seeds of its own.
    const bool seeded = call.file().isEmpty();
    if (seeded)
        json.add("seed", QString::number(input.scene.play.seed));
    if (call.has("json"))
        return reportJson(json);
    return seeded && !call.has("seed") ? seedText(input.scene.play.seed).toUtf8() : QByteArray();
}

} // namespace guesswork

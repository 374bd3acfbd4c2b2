#include "live/live_feature.h"

#include "base/text.h"
#include "command/call.h"
#include "command/console.h"
#include "live/live_extension.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

void addLiveOption(Catalogue& catalogue) {
    catalogue.options.push_back(
        {.name = "live",
         .value = "[ADDRESS:PORT]",
         .summary = Text::tr("start a live class, and print the address to join"),
         .commands = {""},
         .isValue = [](const QString& word) {
             static const QRegularExpression address(QStringLiteral(R"(^[\d.]+$|:[^/\\.]*$)"));
             return word.contains(address);
         }});
}

void takeLiveOption(const Host& host, const CommandInput& input) {
    const auto address = input.call.read("live", [&](const QString& place) {
        return host.find<live::LiveExtension>().serve(place);
    });
    if (address)
        input.console.print(address->toUtf8() + '\n');
}

} // namespace

Feature liveFeature() {
    return {.join = makeExtension<live::LiveExtension>,
            .addCommands = addLiveOption,
            .takeCall = takeLiveOption};
}

} // namespace guesswork

#include "command/picture_request.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "command/played_game.h"
#include "command/report_parts.h"
#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "shared/referee.h"
#include "widgets/theme_names.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

QString viewNameOf(const Call& call) {
    return call.has("view") ? call.text("view").trimmed().toLower() : "window";
}

/// Empty for the whole window, on any page.
std::optional<PanelId> panelOf(const Call& call, const GameUi& game) {
    const QString name = viewNameOf(call);
    if (!viewNames(call.catalogue()).contains(name))
        call.refuseChoice("view", viewNames(call.catalogue()));
    const auto isNamed = [&](const OwnPanel& own) { return nameOf(own.id) == name; };
    for (const GameUi* other : allGames())
        if (std::ranges::any_of(other->panels, isNamed) &&
            std::ranges::none_of(game.panels, isNamed))
            Call::refuse(
                "view",
                Text::tr("This view is of the game “%1”. Add --game %1, or choose another view.")
                    .arg(other->name));
    for (const PanelId panel : allPanels())
        if (nameOf(panel) == name)
            return panel;
    return {};
}

Page pageOf(const Call& call) {
    const QString view = viewNameOf(call);
    const bool races =
        call.texts("strategy").size() > 1 || view == nameOf(PanelId::Growth) || view == u"compare";
    return races ? Page::Compare : Page::Play;
}

QSize sizeOf(const QString& text) {
    constexpr Range sides{200, 8000};
    static const QRegularExpression form(QStringLiteral(R"(^(\d+) ?[xX×*] ?(\d+)$)"));
    const auto match = form.match(plainForm(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (!sides.contains(size.width()) || !sides.contains(size.height()))
        refuseCall(
            Text::tr("“%1” is not a size. Write it like 1280x720, with each side from %2 to %3.")
                .arg(excerpt(text), numberText(sides.low), numberText(sides.high)));
    return size;
}

void takeMoves(const CommandInput& input, Scene& scene) {
    const PlayedGame played = playAsCalled(input);
    const Count turns = std::ssize(played.turns);
    const Count step = input.call.whole("step", {0, turns}).value_or(turns);
    const auto secret = played.record.end->found();
    for (const Turn turn : played.turns)
        scene.play.moves.push_back(
            {turn.guess, turn.answer, scene.play.moves.size() < played.opening.size()});
    if (!secret && scene.play.moves.size() < played.opening.size())
        scene.play.moves.push_back(
            {.guess = played.opening[scene.play.moves.size()], .byHand = true});
    scene.view.beat = 2 * step + (step < turns || !secret ? 1 : 0);
    if (input.call.has("answers"))
        scene.play.responder = Responder::Class;
    else if (input.call.has("adversary"))
        scene.play.responder = Responder::Adversary;
    else
        scene.play.secret = played.secret;
}

void takeRivals(const Call& call, Scene& scene) {
    call.forbid({"guesses", "answers"},
                Text::tr("Strategies race on a hidden secret. Leave this option out."));
    if (std::cmp_greater(call.texts("strategy").size(), mostRivals))
        Call::refuse("strategy",
                     Text::tr("A picture holds up to %1 strategies. Name fewer.").arg(mostRivals));
    changePage(scene, Page::Compare);
    if (call.has("adversary"))
        scene.play.responder = Responder::Adversary;
    scene.view.beat = 2 * call.whole("step", {0, finalBeat / 2}).value_or(finalBeat / 2);
    validate(scene);
}

} // namespace

QStringList viewNames(const Catalogue& catalogue) {
    QStringList names = catalogue.pages;
    for (const PanelId panel : allPanels())
        names << nameOf(panel);
    return names;
}

Theme themeOf(const Call& call) {
    return call.choice("theme", themeNames).value_or(Theme::Light);
}

Framing framingOf(const Call& call, const GameUi& game) {
    Framing framing;
    framing.path = call.text("o");
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(framing.path).suffix(),
                                                   Qt::CaseInsensitive))
        Call::refuse("o", Text::tr("Name the picture to write, ending in .png, .svg or .pdf."));
    framing.panel = panelOf(call, game);
    framing.size = call.read("size", sizeOf).value_or(framing.size);
    framing.theme = themeOf(call);
    return framing;
}

PictureRequest pictureRequestOf(const CommandInput& input) {
    const Call& call = input.call;
    PictureRequest request{framingOf(call, *input.scene.play.game), input.scene};
    if (const auto attach = call.catalogue().attach; attach && attach(input, request.scene))
        return request;
    const Page page = pageOf(call);
    const bool showsHistogram =
        request.panel == PanelId::Histogram || (page == Page::Compare && !request.panel);
    request.games =
        call.whole("games", {0, mostGames}).value_or(showsHistogram ? Repeats().games : 0);
    if (request.games > 0)
        request.scene.view.repeats.games = request.games;
    if (page == Page::Compare)
        takeRivals(call, request.scene);
    else
        takeMoves(input, request.scene);
    return request;
}

} // namespace guesswork

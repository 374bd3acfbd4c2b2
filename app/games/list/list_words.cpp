#include "games/list/list_game.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/common/numbers/numbers.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"
#include "model/frame.h"
#include "number/facts.h"
#include "shared/referee.h"

namespace guesswork {
Labels ListWords::labels(const Scene& scene) const {
    const Setup& setup = scene.play.setup;
    const QString size =
        Text::tr("%1 item(s)", "", pluralOf(setup.length)).arg(countText(setup.length));
    QStringList parts{size, NumberWords().labels(scene).setup.back()};
    if (!setup.gaps.empty())
        parts << Text::tr("weighted gaps");
    return {.title = Text::tr("Search a list"),
            .setup = parts,
            .size = size,
            .hidden = Text::tr("A hidden target"),
            .invitation = Text::tr("Type an item, or click its cell."),
            .guessEntry = Text::tr("An item"),
            .guessColumn = Text::tr("Item"),
            .board = Text::tr("The list")};
}

QString ListWords::opening(const Frame& frame) const {
    const Setup& setup = frame.setup();
    if (frame.scene->play.responder == Responder::Class)
        return Text::tr("Think of a target: one of the items, or one that is not in the list.");
    return hasOdds(setup) && setup.gaps.empty()
               ? Text::tr("The target is one of the items.")
               : Text::tr("The target is one of the items, or it is not in the list.");
}

QString ListWords::outcome(const Frame& frame, const PlayedTurn& turn) const {
    const Count left = itemsAmong(turn.after->span()).size();
    return (turn.move.answer == Answer::Higher
                ? Text::tr("The target comes after %1, which leaves %2 item(s).", "",
                           pluralOf(left))
                : Text::tr("The target comes before %1, which leaves %2 item(s).", "",
                           pluralOf(left)))
        .arg(itemText(*frame.scene, turn.move.guess), emphasised(countText(left)));
}

QString ListWords::outcomeWithoutCounts(const Frame& frame, const PlayedTurn& turn) const {
    return (turn.move.answer == Answer::Higher ? Text::tr("The target comes after %1.")
                                               : Text::tr("The target comes before %1."))
        .arg(emphasised(itemText(*frame.scene, turn.move.guess)));
}

QString ListWords::ending(const Frame& frame) const {
    if (frame.setup().length == 0)
        return Text::tr("The list is empty, so the target is not found, with nothing to look at.");
    const Value secret = frame.line().position()->found().value_or(0);
    const Count looks = frame.line().score();
    const auto index = itemOfSecret(secret);
    if (index && frame.isPlain())
        return Text::tr("%1 is found in %2 look(s).", "", pluralOf(looks))
            .arg(emphasised(itemText(*frame.scene, *index)), countText(looks));
    if (index)
        return Text::tr("%1 is at index %2, found in %3 look(s).", "", pluralOf(looks))
            .arg(emphasised(itemText(*frame.scene, *index)), numberText(*index), countText(looks));
    return Text::tr("%1 after %2 look(s): the target would stand %3.", "", pluralOf(looks))
        .arg(emphasised(Text::tr("Not found")), countText(looks),
             gapText(*frame.scene, *gapOfSecret(secret)));
}

QString ListWords::epilogue(const Frame& frame) const {
    const Setup& setup = frame.setup();
    if (frame.scene->play.responder != Responder::Adversary || hasOdds(setup) ||
        setup.length == 0 || !frame.shows(Figure::Exact))
        return {};
    return Text::tr("Against the adversary nobody can do it in fewer than %1.")
        .arg(guessBound(setup.length));
}

QString ListWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    QStringList claims;
    for (const Turn turn : turns)
        claims << (turn.answer == Answer::Higher  ? Text::tr("after %1")
                   : turn.answer == Answer::Lower ? Text::tr("before %1")
                                                  : Text::tr("equal to %1"))
                      .arg(itemText(scene, turn.guess));
    return Text::tr("No target is both %1 and %2.").arg(claims.front(), claims.back());
}

std::optional<Complaint> ListWords::complaint(const Error& error, const Scene& scene) const {
    const QString value = numberText(error.value());
    const Count length = scene.play.setup.length;
    switch (error.problem()) {
    case Problem::BadLength:
        return Complaint{Text::tr("A list takes at most %1 items, not %2. Choose a shorter one.")
                             .arg(countText(error.allowed().high), countText(error.value())),
                         "length"};
    case Problem::BadGapCount:
        return Complaint{
            Text::tr(
                "The gaps need one weight more than there are items: %1, not %2. Give that many, or none.")
                .arg(countText(error.allowed().high), value),
            "gaps"};
    case Problem::BadGapWeight:
        return Complaint{
            Text::tr("The weight of gap %1 must be a number that is 0 or more.").arg(value),
            "gaps"};
    case Problem::BadWeight:
        return Complaint{
            Text::tr("The weight at index %1 must be a number that is 0 or more.").arg(value),
            "prior"};
    case Problem::TooManyWeights:
        return Complaint{Text::tr("There are more weights (%1) than items (%2). Remove some.")
                             .arg(countText(error.value()), countText(error.allowed().size())),
                         "prior"};
    case Problem::BadGuess:
        return Complaint{length == 0
                             ? Text::tr("An empty list has nothing to look at. Make no guess.")
                             : Text::tr("A guess is an index from 0 to %1, so it cannot be %2.")
                                   .arg(numberText(length - 1), value),
                         "guesses"};
    default:
        return {};
    }
}

} // namespace guesswork

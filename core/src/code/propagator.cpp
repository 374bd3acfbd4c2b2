#include "code/propagator.h"

#include <algorithm>
#include <bit>

namespace guesswork {
namespace {

bool isSettled(ColorSet domain) {
    return (domain & (domain - 1)) == 0;
}

} // namespace

PegPropagator::PegPropagator(const Setup& setup, std::span<const Turn> turns, const Task& task)
    : pegs_(setup.pegs), colors_(setup.colors), distinct_(setup.distinct) {
    for (const Turn& turn : turns) {
        Clue& clue = clues_.emplace_back();
        for (int peg = 0; peg < pegs_; ++peg)
            clue.pegs[peg] = onlyColor(pegColor(turn.guess, pegs_, peg));
        clue.colors = packCode(pegs_, turn.guess).colors;
        clue.placed = placedPegs(turn.answer);
        clue.shared = clue.placed + misplacedPegs(turn.answer);
    }
    complete({}, task);
}

bool PegPropagator::canShareRightly(ColorBag bag) const {
    const int room = pegs_ - bag.size();
    return std::ranges::all_of(clues_, [&](const Clue& clue) {
        const int shared = bag.sharedWith(clue.colors).size();
        return shared <= clue.shared && clue.shared <= shared + room;
    });
}

PegPropagator::Completions PegPropagator::complete(ColorBag bag, const Task& task) {
    if (const auto known = completions_.find(bag.bits()); known != completions_.end())
        return known->second;
    task.check();
    Completions all;
    for (int color = 0; color < colors_; ++color) {
        const ColorBag larger = bag.with(color);
        if ((distinct_ && bag.count(color) > 0) || !canShareRightly(larger))
            continue;
        ColorBag least = larger;
        if (larger.size() < pegs_) {
            const Completions further = complete(larger, task);
            if (further.addable == 0)
                continue;
            least = further.least;
        }
        all.least = all.addable == 0 ? least : all.least.sharedWith(least);
        all.addable |= onlyColor(color);
    }
    completions_.emplace(bag.bits(), all);
    return all;
}

bool PegPropagator::narrowByPlaces(const Clue& clue, PegDomains& domains) const {
    int sure = 0;
    int possible = 0;
    for (int peg = 0; peg < pegs_; ++peg) {
        sure += domains[peg] == clue.pegs[peg] ? 1 : 0;
        possible += (domains[peg] & clue.pegs[peg]) != 0 ? 1 : 0;
    }
    if (sure > clue.placed || possible < clue.placed)
        return false;
    if (sure == possible || (sure < clue.placed && clue.placed < possible))
        return true;
    // Either none of the pegs in doubt matches the guess, or all of them do.
    for (int peg = 0; peg < pegs_; ++peg)
        if ((domains[peg] & clue.pegs[peg]) != 0 && domains[peg] != clue.pegs[peg])
            domains[peg] &= sure == clue.placed ? ~clue.pegs[peg] : clue.pegs[peg];
    return true;
}

bool PegPropagator::narrowByColors(PegDomains& domains) const {
    ColorBag settled;
    ColorSet settledColors = 0;
    for (int peg = 0; peg < pegs_; ++peg) {
        if (domains[peg] == 0)
            return false;
        if (isSettled(domains[peg])) {
            settled = settled.with(std::countr_zero(domains[peg]));
            settledColors |= domains[peg];
        }
    }
    if (settled.size() == pegs_)
        return canShareRightly(settled) && (!distinct_ || std::popcount(settledColors) == pegs_);

    const auto known = completions_.find(settled.bits());
    if (known == completions_.end() || known->second.addable == 0)
        return false;
    const Completions& completions = known->second;
    const auto pegs = std::span(domains).first(pegs_);
    for (ColorSet& domain : pegs)
        if (!isSettled(domain))
            domain &= completions.addable;

    for (int color = 0; color < colors_; ++color) {
        const int needed = completions.least.count(color);
        if (needed == settled.count(color))
            continue;
        const auto canHold = [color](ColorSet domain) { return (domain & onlyColor(color)) != 0; };
        const auto places = std::ranges::count_if(pegs, canHold);
        if (places < needed)
            return false;
        if (places == needed)
            std::ranges::replace_if(pegs, canHold, onlyColor(color));
    }
    return true;
}

bool PegPropagator::narrow(PegDomains& domains) const {
    PegDomains before{};
    do {
        before = domains;
        if (!narrowByColors(domains))
            return false;
        for (const Clue& clue : clues_)
            if (!narrowByPlaces(clue, domains))
                return false;
    } while (domains != before);
    return true;
}

// Singleton consistency: Debruyne and Bessière, "Some practicable filtering techniques for the
// constraint satisfaction problem" (1997).
PegDomains PegPropagator::startingDomains() const {
    PegDomains domains{};
    std::fill_n(domains.begin(), pegs_, allColors(colors_));
    PegDomains before{};
    while (domains != before) {
        if (!narrow(domains))
            return {};
        before = domains;
        for (int peg = 0; peg < pegs_; ++peg) {
            for (ColorSet rest = domains[peg]; rest != 0; rest &= rest - 1) {
                PegDomains trial = domains;
                trial[peg] = onlyColor(std::countr_zero(rest));
                if (!narrow(trial))
                    domains[peg] &= ~onlyColor(std::countr_zero(rest));
            }
        }
    }
    return domains;
}

} // namespace guesswork

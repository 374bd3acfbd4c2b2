#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/word/tiles.h"
#include "games/word/word_game.h"
#include "panels/entropy_plots.h"
#include "widgets/charts/plot.h"
#include "widgets/theme.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

std::vector<Branch> tallestFirst(const Split& split) {
    std::vector<Branch> branches = split.branches;
    std::ranges::stable_sort(branches, std::greater{}, &Branch::chance);
    return branches;
}

void WordChart::rate(GuessRatings& ratings, const Setup& /*setup*/, const Task& task) const {
    constexpr std::size_t mostBest = 3;
    const Position& position = *ratings.position;
    const WordRanking& ranking =
        ratings.details.emplace<WordRanking>(position.bestGuesses(position.guessCount(task), task));
    const auto add = [&](Value guess) {
        if (!ratings.find(guess))
            ratings.options.push_back(rateGuess(position, guess, task));
    };
    // With one word left, all others are equally useless.
    const std::size_t best = position.remaining() == 1 ? 1 : std::min(mostBest, ranking.size());
    for (const RatedGuess& rated : std::span(ranking).first(best))
        add(rated.guess);
    if (ratings.chosen)
        add(*ratings.chosen);
    if (best > 1 && ratings.options.size() <= mostBest)
        add(ranking.back().guess);
    // A word that is not listed may beat them all.
    if (ratings.options.back().split.bits > ratings.options.front().split.bits + 1e-9)
        std::rotate(ratings.options.begin(), ratings.options.end() - 1, ratings.options.end());
    ratings.best = {ratings.options.front().guess};
}

std::optional<Option> WordChart::rateAtOnce(const Frame& frame, Value guess) const {
    if (!frame.engine->game->isGuess(guess))
        return {};
    return rateGuess(*frame.ratings->position, guess, {});
}

// The bars take the whole width, which their words need.
Plot WordChart::axis(const Frame& frame, QSizeF sizeInEm) const {
    Plot plot = RankChart::axis(frame, sizeInEm);
    const auto bars = static_cast<double>(frame.ratings->options.size());
    const double spare = std::max(0.0, 4 - bars) / 2;
    plot.left = -0.5 - spare;
    plot.right = bars - 0.5 + spare;
    const WordList& words = frame.setup().words;
    plot.staggered = sizeInEm.width() - 3 < 4 * (wordWidth(words) + Spacing::tight);
    return plot;
}

QString WordChart::describe(const Scene& /*scene*/, const Option& option) const {
    const Count patterns = std::ssize(option.split.branches);
    return Text::tr("%1 pattern(s)", "", pluralOf(patterns)).arg(countText(patterns));
}

bool WordChart::plotSplit(Plot& plot, const Setup& setup, const Split& split, const Colors& colors,
                          QSizeF sizeInEm) const {
    const std::vector<Branch> branches = tallestFirst(split);
    Plot::Bars bars{blend(colors.paleBlue, colors.blue, 0.45)};
    Count words = 0;
    for (const Branch& branch : branches) {
        const QPointF top(static_cast<double>(bars.bars.size()), branch.chance);
        bars.bars.push_back(barAt(top.x(), top.y()));
        plot.tags.push_back({top, countText(branch.count), colors.ink});
        words += branch.count;
    }
    // The axis has room for as many patterns as there could be, so a flat spread fills it.
    const double most =
        std::clamp(std::pow(3.0, setup.words.length()), 1.0, static_cast<double>(words));
    if (most > sizeInEm.width() / 1.2)
        plot.tags.resize(1);
    plot.left = -0.5 - most / 25;
    plot.right = std::max(most, 4.0) - 0.5;
    plot.top = branches.front().chance * headroom(sizeInEm);
    plot.xTitle = Text::tr("%1 pattern(s)", "", pluralOf(std::ssize(branches)))
                      .arg(countText(std::ssize(branches)));
    plot.bars = {bars};
    return true;
}

} // namespace guesswork

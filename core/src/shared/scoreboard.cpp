#include "shared/scoreboard.h"

#include <numeric>

namespace guesswork {
namespace {

/// Also clears the flag of each game that was not won.
Count gamesWon(std::span<const Score> own, std::span<const Score> other, std::span<Count> flags) {
    Count games = 0;
    for (std::size_t game = 0; game < own.size(); ++game) {
        // No score is negative, so the difference's sign tells; unlike `<`, it vectorises on SSE2.
        const auto won =
            static_cast<Count>(static_cast<std::uint64_t>(own[game] - other[game]) >> 63);
        games += won;
        flags[game] &= won;
    }
    return games;
}

} // namespace

Scoreboard::Scoreboard(std::size_t strategies) : counters_(strategies) {
    for (Counter& counter : counters_)
        counter.tally.winsOver.resize(strategies);
}

void Scoreboard::Counter::add(Score score) {
    if (static_cast<std::uint64_t>(score) < denseScores)
        ++dense[score][0];
    else
        ++tally.histogram[score];
}

void Scoreboard::Counter::add(std::span<const Score> scores) {
    std::size_t game = 0;
    for (; game + lanes <= scores.size(); game += lanes) {
        const std::array<Score, lanes> group{scores[game], scores[game + 1], scores[game + 2],
                                             scores[game + 3]};
        if (static_cast<std::uint64_t>(group[0] | group[1] | group[2] | group[3]) < denseScores) {
            ++dense[group[0]][0];
            ++dense[group[1]][1];
            ++dense[group[2]][2];
            ++dense[group[3]][3];
        } else {
            for (const Score score : scores.subspan(game, lanes))
                add(score);
        }
    }
    for (const Score score : scores.subspan(game))
        add(score);
}

void Scoreboard::add(std::span<const std::vector<Score>> rows) {
    for (std::size_t row = 0; row < rows.size(); ++row)
        counters_[row].add(rows[row]);
    if (rows.size() == 1)
        counters_.front().tally.wins += std::ssize(rows.front());
    else if (rows.size() > 1)
        addWins(rows);
}

void Scoreboard::addWins(std::span<const std::vector<Score>> rows) {
    const std::size_t games = rows.front().size();
    ties_ += static_cast<Count>(games);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        Tally& tally = counters_[row].tally;
        beatsAll_.assign(games, 1);
        for (std::size_t other = 0; other < rows.size(); ++other)
            if (other != row)
                tally.winsOver[other] += gamesWon(rows[row], rows[other], beatsAll_);
        const Count wins = std::reduce(beatsAll_.begin(), beatsAll_.end());
        tally.wins += wins;
        ties_ -= wins;
    }
}

Results Scoreboard::results() const {
    Results results{{}, ties_};
    for (const Counter& counter : counters_) {
        Tally& tally = results.tallies.emplace_back(counter.tally);
        for (Score score = 0; score < std::ssize(counter.dense); ++score) {
            const auto& counts = counter.dense[score];
            if (const Count count = std::reduce(counts.begin(), counts.end()); count > 0)
                tally.histogram[score] = count;
        }
    }
    return results;
}

} // namespace guesswork

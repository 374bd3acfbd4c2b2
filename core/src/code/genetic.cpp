#include "code/code_search.h"
#include "code/facts.h"
#include "code/position.h"
#include "code/strategies.h"
#include "code/turn_random.h"

#include <algorithm>
#include <cstdlib>

// The fitness and the operators follow Berghman, Goossens and Leus, "Efficient solutions for
// Mastermind using genetic algorithms" (2009).
namespace guesswork {
namespace {

constexpr std::size_t mostGenerations = 300;
constexpr int tournamentSize = 3;
constexpr int mutationPercent = 40;
constexpr int permutationPercent = 40;

using Genes = std::array<int, mostPegs>;

struct Individual {
    Genes genes{};
    Value code = 0;
    int misfit = 0;
};

class Population {
public:
    Population(const Setup& setup, std::span<const Turn> turns, Seed seed)
        : setup_(setup), turns_(turns), random_(randomAfter(turns, seed)) {
        for (const Turn& turn : turns)
            guesses_.push_back(packCode(setup.pegs, turn.guess));
        const int size = 3 * setup.pegs * setup.colors;
        for (int index = 0; index < size; ++index)
            members_.push_back(rated(randomGenes()));
    }

    int size() const { return static_cast<int>(members_.size()); }

    const Individual& fittest() const {
        return *std::ranges::min_element(members_, {}, &Individual::misfit);
    }

    Generation figures() const {
        double sum = 0;
        for (const Individual& member : members_)
            sum += member.misfit;
        return {fittest().misfit, sum / size()};
    }

    /// The fittest lives on; all others make way for children.
    void breed() {
        std::vector<Individual> next{fittest()};
        while (next.size() < members_.size()) {
            const Genes& mother = select();
            const Genes& father = select();
            Genes genes = cross(mother, father);
            if (draw(100) < mutationPercent)
                mutate(genes);
            if (draw(100) < permutationPercent)
                permute(genes);
            Individual child = rated(genes);
            // Copies would soon crowd out all else.
            if (std::ranges::find(next, child.code, &Individual::code) != next.end()) {
                permute(genes);
                mutate(genes);
                child = rated(genes);
            }
            next.push_back(child);
        }
        members_ = std::move(next);
    }

private:
    int draw(int bound) { return static_cast<int>(random_.below(bound)); }

    Individual rated(const Genes& genes) const {
        Individual individual{genes};
        for (int peg = 0; peg < setup_.pegs; ++peg)
            individual.code = individual.code << 4 | genes[peg];
        const PackedCode packed = packCode(setup_.pegs, individual.code);
        for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
            const Answer given = turns_[turn].answer;
            const Answer own = packedAnswer(setup_.pegs, packed, guesses_[turn]);
            const int placed = placedPegs(own) - placedPegs(given);
            const int shared = placed + misplacedPegs(own) - misplacedPegs(given);
            individual.misfit += std::abs(placed) + std::abs(shared);
        }
        return individual;
    }

    Genes randomGenes() {
        const Value code = codeAt(setup_, random_.below(codeCount(setup_)));
        Genes genes{};
        for (int peg = 0; peg < setup_.pegs; ++peg)
            genes[peg] = pegColor(code, setup_.pegs, peg);
        return genes;
    }

    const Genes& select() {
        const Individual* winner = &members_[draw(size())];
        for (int round = 1; round < tournamentSize; ++round)
            if (const Individual& rival = members_[draw(size())]; rival.misfit < winner->misfit)
                winner = &rival;
        return winner->genes;
    }

    /// Where colours may not repeat, a peg that has this colour gets the old one in exchange.
    void setPeg(Genes& genes, int peg, int color) const {
        if (setup_.distinct)
            std::replace(genes.begin(), genes.begin() + setup_.pegs, color, int{genes[peg]});
        genes[peg] = color;
    }

    /// Two-point crossover.
    Genes cross(Genes mother, const Genes& father) {
        const int one = draw(setup_.pegs + 1);
        const int other = draw(setup_.pegs + 1);
        for (int peg = std::min(one, other); peg < std::max(one, other); ++peg)
            setPeg(mother, peg, father[peg]);
        return mother;
    }

    void mutate(Genes& genes) {
        const int peg = draw(setup_.pegs);
        setPeg(genes, peg, draw(setup_.colors));
    }

    void permute(Genes& genes) {
        const int peg = draw(setup_.pegs);
        std::swap(genes[peg], genes[draw(setup_.pegs)]);
    }

    const Setup& setup_;
    std::span<const Turn> turns_;
    std::vector<PackedCode> guesses_;
    Random random_;
    std::vector<Individual> members_;
};

class GeneticStrategy final : public Strategy {
public:
    Value guess(const Position& position, Seed seed, const Task& task) const override {
        return evolve(position, seed, task).guess;
    }
    bool isFixed() const override { return false; }
};

} // namespace

Evolution evolve(const Position& position, Seed seed, const Task& task) {
    task.check();
    const CodePosition& here = asCodePosition(position);
    const Setup& setup = here.board().setup;
    Population population(setup, here.turns(), seed);
    std::vector<Generation> generations{population.figures()};
    while (generations.back().best > 0 && generations.size() < mostGenerations) {
        task.check();
        population.breed();
        generations.push_back(population.figures());
    }
    const bool stalled = generations.back().best > 0;
    const Value guess =
        stalled ? lowestFittingCode(setup, here.turns(), task).value_or(codeAt(setup, 0))
                : population.fittest().code;
    return {guess, population.size(), std::move(generations), stalled};
}

StrategyPtr makeGeneticStrategy(const GamePtr& /*game*/, const Task& /*task*/) {
    return std::make_shared<GeneticStrategy>();
}

} // namespace guesswork

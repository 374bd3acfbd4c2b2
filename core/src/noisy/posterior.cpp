#include "noisy/posterior.h"

#include "number/interval.h"

namespace guesswork {

/// All the answers to one question. Each multiplies the side that it speaks against by the odds of
/// an error.
struct Posterior::Cut {
    Value question = 0;
    Count leadOfYes = 0;
    WideReal below{1};
    WideReal above{1};
};

/// Its weights take in the answers under it and no others, so it can be shared by any tree.
struct Posterior::Node {
    Range numbers;
    Mixture all;
    Value likeliest = 0;
    WideReal peak; ///< the weight of the likeliest

    int height = 0; ///< 0 for a run, which has none of the following
    NodePtr lower;
    NodePtr upper;
    Cut cut;
    WideReal below{1}; ///< what its answers multiply all lower numbers by
    WideReal above{1};

    WideReal lowerFactor() const { return cut.below * upper->below; }
    WideReal upperFactor() const { return cut.above * lower->above; }
};

Posterior::Posterior(Range numbers, std::shared_ptr<const WeightTree> odds, double noise)
    : odds_(std::move(odds)), oddsOfError_(noise / (1 - noise)), root_(run(numbers)) {}

Posterior Posterior::after(Value question, bool greater) const {
    Posterior next = *this;
    if (numbers().low <= question && question < numbers().high)
        next.root_ = answered(*root_, question, greater);
    return next;
}

Range Posterior::numbers() const {
    return root_->numbers;
}

WideReal Posterior::total() const {
    return root_->all.weight;
}

WideReal Posterior::weightOf(Range part) const {
    return weightIn(*root_, part);
}

double Posterior::bits() const {
    return root_->all.bits;
}

Value Posterior::likeliest() const {
    return root_->likeliest;
}

WideReal Posterior::weightOfLikeliest() const {
    return root_->peak;
}

Value Posterior::reaching(double share) const {
    const Node* node = root_.get();
    while (node->height > 0) {
        const WideReal lower = node->lower->all.weight * node->lowerFactor();
        const WideReal upper = node->upper->all.weight * node->upperFactor();
        const double lowerShare = (lower / node->all.weight).toDouble();
        const double upperShare = (upper / node->all.weight).toDouble();
        if (!lower.isZero() && (share <= lowerShare || upperShare == 0)) {
            share = lowerShare > 0 ? share / lowerShare : 0;
            node = node->lower.get();
        } else {
            share = (share - lowerShare) / upperShare;
            node = node->upper.get();
        }
    }
    if (odds_)
        return odds_->numberAt(odds_->reaching(odds_->ranksIn(node->numbers), share));
    const Count size = node->numbers.size();
    const double place = std::ceil(std::min(share, 1.0) * static_cast<double>(size));
    return node->numbers.low + std::max<Count>(static_cast<Count>(place), 1) - 1;
}

Count Posterior::leadOfYes(Value question) const {
    const Node* node = root_.get();
    while (node->height > 0 && node->cut.question != question)
        node = (question < node->cut.question ? node->lower : node->upper).get();
    return node->cut.leadOfYes;
}

Posterior::NodePtr Posterior::run(Range part) const {
    if (!odds_) {
        const auto size = static_cast<double>(part.size());
        return std::make_shared<Node>(
            Node{part, {WideReal(size), std::log2(size)}, part.low, WideReal(1)});
    }
    const Range ranks = odds_->ranksIn(part);
    if (ranks.empty())
        return std::make_shared<Node>(Node{part, {}, part.low});
    const Count heaviest = odds_->heaviestRank(ranks);
    return std::make_shared<Node>(Node{part,
                                       {odds_->sum(ranks), odds_->bits(ranks)},
                                       odds_->numberAt(heaviest),
                                       odds_->weightAt(heaviest)});
}

Posterior::NodePtr Posterior::answered(const Node& node, Value question, bool greater) const {
    const bool isNew = node.height == 0;
    if (!isNew && question < node.cut.question)
        return balanced(answered(*node.lower, question, greater), node.cut, node.upper);
    if (!isNew && question > node.cut.question)
        return balanced(node.lower, node.cut, answered(*node.upper, question, greater));
    Cut cut = isNew ? Cut{question} : node.cut;
    cut.leadOfYes += greater ? 1 : -1;
    WideReal& against = greater ? cut.below : cut.above;
    against = against * oddsOfError_;
    if (!isNew)
        return joined(node.lower, cut, node.upper);
    return joined(run({node.numbers.low, question}), cut, run({question + 1, node.numbers.high}));
}

WideReal Posterior::weightIn(const Node& node, Range part) const {
    part = overlap(part, node.numbers);
    if (part.empty())
        return {};
    if (part == node.numbers)
        return node.all.weight;
    if (node.height == 0)
        return odds_ ? odds_->weightOf(part) : WideReal(static_cast<double>(part.size()));
    return weightIn(*node.lower, part) * node.lowerFactor() +
           weightIn(*node.upper, part) * node.upperFactor();
}

Posterior::NodePtr Posterior::joined(const NodePtr& lower, const Cut& cut, const NodePtr& upper) {
    auto node = std::make_shared<Node>(Node{.numbers = {lower->numbers.low, upper->numbers.high},
                                            .height = 1 + std::max(lower->height, upper->height),
                                            .lower = lower,
                                            .upper = upper,
                                            .cut = cut,
                                            .below = lower->below * cut.below * upper->below,
                                            .above = lower->above * cut.above * upper->above});
    const WideReal lowerFactor = node->lowerFactor();
    const WideReal upperFactor = node->upperFactor();
    node->all = mix({lower->all.weight * lowerFactor, lower->all.bits},
                    {upper->all.weight * upperFactor, upper->all.bits});
    const bool upperLeads = clearlyAbove(upper->peak * upperFactor, lower->peak * lowerFactor);
    node->likeliest = (upperLeads ? upper : lower)->likeliest;
    node->peak = upperLeads ? upper->peak * upperFactor : lower->peak * lowerFactor;
    return node;
}

Posterior::NodePtr Posterior::balanced(const NodePtr& lower, const Cut& cut, const NodePtr& upper) {
    if (lower->height > upper->height + 1) {
        const Node& inner = *lower->upper;
        if (inner.height <= lower->lower->height)
            return joined(lower->lower, lower->cut, joined(lower->upper, cut, upper));
        return joined(joined(lower->lower, lower->cut, inner.lower), inner.cut,
                      joined(inner.upper, cut, upper));
    }
    if (upper->height > lower->height + 1) {
        const Node& inner = *upper->lower;
        if (inner.height <= upper->upper->height)
            return joined(joined(lower, cut, upper->lower), upper->cut, upper->upper);
        return joined(joined(lower, cut, inner.lower), inner.cut,
                      joined(inner.upper, upper->cut, upper->upper));
    }
    return joined(lower, cut, upper);
}

} // namespace guesswork

#pragma once

#include "number/odds/weight_tree.h"

#include <memory>

namespace guesswork {

/// The odds of every number after some noisy answers, up to a common factor. It is a persistent
/// AVL tree of the questions asked, whose leaves are the runs of numbers between them, so that an
/// answer or a query takes O(log questions) in a range of any size.
class Posterior {
public:
    /// `odds` is null for even odds.
    Posterior(Range numbers, std::shared_ptr<const WeightTree> odds, double noise);

    /// A question that does not cut the range changes nothing.
    Posterior after(Value question, bool greater) const;

    Range numbers() const;
    /// Null for even odds.
    const WeightTree* priorOdds() const { return odds_.get(); }

    WideReal total() const;
    WideReal weightOf(Range part) const;
    double bits() const;
    /// The lowest of the heaviest numbers.
    Value likeliest() const;
    WideReal weightOfLikeliest() const;
    /// The first number at which the running weight reaches a share of the total, which is not 0.
    Value reaching(double share) const;

    /// How many more times this question was answered yes than no.
    Count leadOfYes(Value question) const;

private:
    struct Cut;
    struct Node;
    using NodePtr = std::shared_ptr<const Node>;

    NodePtr run(Range part) const;
    NodePtr answered(const Node& node, Value question, bool greater) const;
    WideReal weightIn(const Node& node, Range part) const;
    static NodePtr joined(const NodePtr& lower, const Cut& cut, const NodePtr& upper);
    static NodePtr balanced(const NodePtr& lower, const Cut& cut, const NodePtr& upper);

    std::shared_ptr<const WeightTree> odds_;
    WideReal oddsOfError_;
    NodePtr root_;
};

} // namespace guesswork

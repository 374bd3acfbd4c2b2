#pragma once

#include "games/common/questions/questions.h"

namespace guesswork {

class LiarWords : public GreaterThanWords {
    Q_DECLARE_TR_FUNCTIONS(LiarGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    QString epilogue(const Frame& frame) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    std::vector<Term> terms() const override;
    void writeRule(RuleWriter& rule) const override;
};

} // namespace guesswork

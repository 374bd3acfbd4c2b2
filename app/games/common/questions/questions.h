#pragma once

#include "games/common/numbers/numbers.h"

// The parts that games of "is it greater than g?" share.
namespace guesswork {

/// "Is it greater than 50?", and then the reason.
QString asking(const Reasoning& why, const QString& reason);

class GreaterThanNotation : public NumberNotation {
    QString guessMark() const override { return QStringLiteral(">"); }
    std::optional<Value> secretNamed(Value /*guess*/) const override { return {}; }
};

class GreaterThanWords : public NumberWords {
public:
    Labels labels(const Scene& scene) const override;
    /// For answers none of which may be false.
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;

protected:
    /// "greater than 50, not greater than 40".
    static QString claimsOf(std::span<const Turn> turns);
};

} // namespace guesswork

#pragma once

#include "game/notation.h"
#include "twenty/item_set.h"

namespace guesswork {

/// A secret is an item's name or number. A question is written "a, b", with runs as "1–8". It is
/// also read as "a+b".
class TwentyNotation : public Notation {
public:
    QString write(const Scene& scene, Use use, Value value, Range among) const override;
    QString label(const Scene& scene, Value guess, Range among) const override;
    QJsonValue json(const Scene& scene, Use use, Value value) const override;
    Value read(const Scene& scene, Use use, const QString& text) const override;
    QStringList splitGuesses(const QString& text) const override;
    std::optional<Value> secretNamed(Value /*guess*/) const override { return {}; }
};

bool hasNames(const Scene& scene);
QString itemName(const Scene& scene, int item);
/// As many of the items as fit in about so many signs, then "…".
QString setText(const Scene& scene, ItemSet items, qsizetype mostSigns);
/// The question about these items. While Hamming's code is played, one that is the code's counts as
/// such, whoever asks it.
Value questionAbout(const Scene& scene, ItemSet items);

} // namespace guesswork

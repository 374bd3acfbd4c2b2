#pragma once

#include "base/language.h"
#include "feature/handout.h"
#include "handouts/paper/paper.h"
#include "handouts/paper/sheet_tasks.h"

namespace guesswork {

/// A game's worksheets in one PDF, and the key to all of them in another.
class Worksheet : public Handout {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(const Scene& scene, Count variants, const Language& language);

    HandoutFiles finish() override { return {sheets_.finish(), key_.finish()}; }
    QString explain(const Fault& fault) const override;

private:
    void write(std::size_t index);

    Scene scene_;
    std::vector<SheetTasks> tasks_;
    Paper sheets_;
    Paper key_;
};

} // namespace guesswork

#pragma once

#include "base/job.h"
#include "base/language.h"
#include "feature/handout.h"
#include "handouts/paper/paper.h"
#include "handouts/paper/sheet_tasks.h"

namespace guesswork {

/// A game's worksheets in one PDF, and the key to all of them in another.
class Worksheet : public Handout {
    Q_OBJECT

public:
    Worksheet(const Scene& scene, Count variants, const Language& language);

private:
    void writeNext();

    Job job_;
    std::vector<SheetTasks> tasks_;
    std::size_t written_ = 0;
    Paper sheets_;
    Paper key_;
};

} // namespace guesswork

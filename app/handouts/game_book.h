#pragma once

#include "feature/handout.h"
#include "stage/still.h"

namespace guesswork {

/// A PDF of a game with a page per step.
class GameBook : public Handout {
public:
    /// `played` fills the histogram.
    GameBook(const Scene& scene, Played played, const Language& language);

    HandoutFiles finish() override { return {book_.finish()}; }
    QString explain(const Fault& fault) const override;

private:
    void addPages(const std::vector<Frame>& frames);

    Scene scene_;
    Played played_;
    Still still_;
    PdfBook book_;
};

} // namespace guesswork

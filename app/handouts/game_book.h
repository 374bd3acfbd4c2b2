#pragma once

#include "feature/handout.h"
#include "stage/window_content.h"

#include <QTimer>

namespace guesswork {

/// A PDF of a game with a page per step.
class GameBook : public Handout {
    Q_OBJECT

public:
    /// `played` fills the histogram.
    GameBook(const Scene& scene, Played played, const Language& language);

private:
    void reportProgress();
    void advance();
    void goToStart();

    Studio studio_;
    Played played_;
    PdfBook book_;
    Count pages_ = 0; ///< 0 until the game has been played to its end
    Count pagesDone_ = 0;
    QTimer next_;
};

} // namespace guesswork

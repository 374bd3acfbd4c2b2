#pragma once

#include "programs/page/marking.h"
#include "stage/bar.h"

class QLabel;
class QProgressBar;

namespace guesswork {

class SentenceView;

/// The Programs page's sentence, and the controls that start programs and move through a run.
class RunBar : public Bar {
    Q_OBJECT

public:
    RunBar(Classroom& room, Marking& marking, const Look& look);

    void setPresenting(bool presenting) override { showControl(leave_, presenting); }
    void setBare(bool bare) override { controls_->setVisible(!bare); }

protected:
    void refresh() override;

private:
    QString sentence() const;

    Marking& marking_;
    SentenceView* sentence_;
    QLabel* warning_;
    QWidget* controls_ = new QWidget; ///< the row under the sentence
    QWidget* stepping_;
    Button* back_;
    Button* step_;
    Button* play_;
    Button* byLine_;
    Button* next_;
    Button* run_;
    QProgressBar* progress_;
    Button* cancel_;
    Button* leave_;
};

} // namespace guesswork

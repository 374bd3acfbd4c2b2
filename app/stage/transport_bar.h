#pragma once

#include "stage/bar.h"

class QProgressBar;

namespace guesswork {

class SentenceView;

/// The sentence that explains the step, and the controls that move through the game.
class TransportBar : public Bar {
    Q_OBJECT

public:
    TransportBar(Classroom& room, const Look& look);

    /// Leaves out what sets a game up.
    void setPresenting(bool presenting) override;
    void setBare(bool bare) override;
    /// The share done of an export that is slow enough to show, if there is one.
    void setExportProgress(std::optional<double> share);
    /// Shows the field for a secret, which stays for the games to come.
    void askForSecret();

signals:
    void exportCancelled();

protected:
    void refresh() override;

private:
    Button* makeSwitch(const char* name, const QString& meaning, bool toWorking);
    void showSwitches();
    void showProgress();
    void stopWork();

    SentenceView* sentence_;
    QWidget* moves_;
    QWidget* controls_ = new QWidget; ///< the row under the sentence
    Button* back_;
    Button* step_;
    Button* play_;
    Button* stepGame_;
    Button* stepWorking_;
    Button* predict_;
    Choice* speed_;
    Field* secret_;
    QProgressBar* progress_;
    Button* cancel_;
    Button* leave_ = new Button("leave", tr("End (Esc)"), [this] { emit leaveWanted(); });
    Button* leaveScript_ = new Button("leave", tr("End (Esc)"), [this] { emit leaveWanted(); });
    QElapsedTimer busySince_;
    std::optional<double> exportShare_;
    bool presenting_ = false;
    bool bare_ = false;
    bool asksSecret_ = false;
};

} // namespace guesswork

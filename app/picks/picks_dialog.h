#pragma once

#include "base/files.h"
#include "model/store.h"
#include "picks/picks_reading.h"
#include "widgets/controls.h"

#include <QDialog>

class QLabel;
class QLayout;

namespace guesswork {

class PicksBox;
class PicksRows;

/// Those that this system knows, with Unicode first.
Choice::Items encodingItems();

/// Takes the class's own picks, typed, pasted or from a spreadsheet, and shows how each row is
/// read, to be mended or skipped before they become the odds.
class PicksDialog : public QDialog {
    Q_OBJECT

public:
    PicksDialog(Store& store, const Colors& colors, QWidget* window);

    void readFile(const QString& path);
    void takeFile(const NamedBytes& file);
    bool isBusy() const { return job_.isRunning(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeSourceRow();
    QLayout* makeChoiceRow();
    QLayout* makeOutcomeRow();
    QLayout* makeButtonRow();

    /// For a source that the box does not show, but only names.
    void hold(SheetSource source, const QString& description);
    void holdFile(const QString& path, std::function<QByteArray()> bytes);
    void forgetWorksheets();
    void read(SheetSource source);
    void readRange();
    /// A click takes no focus, so a pick or a range may still be unread. False while it is read.
    bool finishTyping();
    void skipBadRows();
    void count(bool inPlace = false);
    void present(PicksReading reading, bool inPlace);
    void presentChoices();
    void report(const QString& text, bool wrong);
    void use(bool race);

    Store& store_;
    PicksRequest request_;
    SheetSource held_; ///< comes back when the box is emptied
    bool heldHasEncoding_ = false;
    PicksRows* rows_;
    PicksBox* box_ = nullptr;
    Choice* worksheets_ = nullptr;
    Choice* columns_ = nullptr;
    Choice* encodings_ = nullptr;
    Field* low_ = nullptr;
    Field* high_ = nullptr;
    QLabel* message_;
    Button* names_ = nullptr;
    Button* skip_ = nullptr;
    Button* use_ = nullptr;
    Button* race_ = nullptr;
    Job job_;
};

} // namespace guesswork

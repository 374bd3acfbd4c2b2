#pragma once

#include "programs/page/marking.h"
#include "stage/bar.h"

namespace guesswork {

/// The setup bar's controls on the Programs page.
class ProgramBar : public Bar {
    Q_OBJECT

public:
    ProgramBar(Classroom& room, Marking& marking, const Look& look);

protected:
    void refresh() override;

private:
    void openMarks();
    void chooseLength(int length);
    void chooseTarget(const QString& text);

    Marking& marking_;
    Button* task_;
    Choice* length_;
    Field* target_;
    Button* names_;
    Button* marks_;
};

} // namespace guesswork

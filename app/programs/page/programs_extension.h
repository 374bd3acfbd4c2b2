#pragma once

#include "feature/extension.h"
#include "programs/page/marking.h"

namespace guesswork {

/// Joins the class's programs to a window.
class ProgramsExtension : public Extension {
    Q_OBJECT

public:
    explicit ProgramsExtension(Host& host);

    Marking& marking() { return marking_; }

    void build(WindowContent& content) override;
    void fillMenu(Menu which, QMenu& menu) override;
    bool takeDrop(const QStringList& paths) override;

private:
    Host& host_;
    Marking marking_;
};

} // namespace guesswork

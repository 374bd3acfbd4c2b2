#pragma once

#include <QTableView>

namespace guesswork {

class PicksRows;

/// Shows the rows of a reading, in a size for the whole class.
class PicksTable : public QTableView {
    Q_OBJECT

public:
    explicit PicksTable(PicksRows& rows);

private:
    void fitColumns();
};

} // namespace guesswork

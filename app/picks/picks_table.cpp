#include "picks/picks_table.h"

#include "picks/picks_rows.h"

#include <QHeaderView>

namespace guesswork {

PicksTable::PicksTable(PicksRows& rows) {
    setObjectName("picksRows");
    setAccessibleName(
        tr("Type over a pick to mend it. Tick a row to count it, or untick it to skip it."));
    setModel(&rows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->hide();
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(50);
    connect(&rows, &PicksRows::modelReset, this, &PicksTable::fitColumns);
}

void PicksTable::fitColumns() {
    const int line = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(2 * line);
    QHeaderView* header = horizontalHeader();
    for (int column = 0; column + 1 < header->count(); ++column) {
        resizeColumnToContents(column);
        header->resizeSection(column, std::max(header->sectionSize(column) + line, 4 * line));
    }
}

} // namespace guesswork

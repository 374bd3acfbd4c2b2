#include "picks/sheets/sheet_tally.h"

#include "base/failure.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "game/items.h"
#include "games/catalogue.h"
#include "guesswork/game.h"
#include "picks/sheets/cell_reader.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/sheet_summaries.h"
#include "picks/sheets/weight_columns.h"
#include "shared/limits.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

/// Throws Failure for a range that is too wide to have uneven odds.
void checkRange(Range range) {
    const Setup setup{.range = range, .odds = {.kind = OddsKind::Weights, .weights = {1}}};
    try {
        validate(setup);
    } catch (const Error& error) {
        refuseCall(complaintOf(error, openingScene(setup)).sentence);
    }
}

/// The picks, or the items and then their weights.
std::vector<int> columnsToRead(const Sheet& sheet, const TallyRequest& request) {
    const bool takesNames = request.items != TallyRequest::Items::Numbers;
    if (request.column && (request.column < 0 || request.column >= sheet.columns.size()))
        refuseData(
            Text::tr("The table has no column %1. Choose another.").arg(*request.column + 1));
    if (request.ofWeights) {
        const auto [items, weights] = weightColumnsOf(sheet, request.column, takesNames);
        return {items, weights};
    }
    std::vector<int> columns =
        request.column ? std::vector{*request.column} : pickColumns(sheet, takesNames);
    if (columns.size() > 1)
        refuseData(
            (holdsWords(sheet, columns.front()) && takesNames
                 ? Text::tr("Several columns hold words: %1. Choose the one with the picks.")
                 : Text::tr("Several columns hold numbers: %1. Choose the one with the picks."))
                .arg(quotedColumns(sheet, columns)));
    return columns;
}

bool readsNames(const Sheet& sheet, const TallyRequest& request, int column) {
    if (request.items == TallyRequest::Items::Numbers)
        return false;
    if (!request.ofWeights)
        return holdsWords(sheet, column);
    return request.items == TallyRequest::Items::Names || !request.names.isEmpty() ||
           std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
               const QString& cell = row.cells[column];
               return row.isAnswer() && !cell.isEmpty() && !isNumber(cell) &&
                      (summaryNamed(cell) == Summary::None ||
                       cell.contains(QChar::ReplacementCharacter));
           });
}

Fate fateOf(SheetRow::Role role) {
    switch (role) {
    case SheetRow::Role::Heading:
        return Fate::Heading;
    case SheetRow::Role::Speaker:
        return Fate::Speaker;
    case SheetRow::Role::Hidden:
        return Fate::Hidden;
    case SheetRow::Role::OtherForm:
        return Fate::OtherForm;
    case SheetRow::Role::Answer:
        break;
    }
    return Fate::Counted;
}

/// Gives each row its fate, and adds those that count to the weights.
class RowCounter {
public:
    RowCounter(const Sheet& sheet, const TallyRequest& request)
        : sheet_(sheet), request_(request),
          reader_(sheet), tally_{.range = request.range, .columns = columnsToRead(sheet, request)},
          byName_(readsNames(sheet, request, tally_.columns.front())) {
        if (!byName_) {
            checkRange(request.range);
            tally_.weights.resize(static_cast<std::size_t>(request.range.size()));
            return;
        }
        for (const QString& name : request.names)
            addItem(name, itemKey(name));
    }

    SheetTally count(const Task& task) {
        const bool ofItems = byName_ && request_.ofWeights;
        const std::vector<bool> summaries =
            summaryRows(sheet_, tally_.columns.back(), ofItems ? numberBounds : tally_.range,
                        ofItems ? RowsOf::NamedItems : RowsOf::Students, task);
        for (std::size_t row = 0; row < sheet_.rows.size(); ++row) {
            task.check();
            const auto edit = request_.edits.find(row);
            const bool edited = edit != request_.edits.end();
            RowVerdict verdict{summaries[row] ? Fate::Summary : fateOf(sheet_.rows[row].role),
                               tally_.columns.front()};
            if (edited && edit->second.skipped)
                verdict.fate = Fate::Skipped;
            else if (verdict.fate == Fate::Counted || (edited && !edit->second.cells.empty()))
                verdict = countRow(row);
            else if (verdict.fate == Fate::Summary)
                relyOn(labelOf(sheet_.rows[row], tally_.columns.back()), row);
            tally_.verdicts.push_back(verdict);
            tally_.counted += verdict.fate == Fate::Counted ? 1 : 0;
            tally_.bad += isBad(verdict.fate) ? 1 : 0;
        }
        return std::move(tally_);
    }

private:
    void relyOn(const QString& text, std::size_t row) {
        if (sheet_.hasUndecodedBytes && !tally_.undecodedRow &&
            text.contains(QChar::ReplacementCharacter))
            tally_.undecodedRow = sheet_.rows[row].number;
    }

    qsizetype addItem(const QString& name, const QString& key) {
        tally_.names << name;
        tally_.weights.push_back(0);
        return places_[key] = tally_.names.size() - 1;
    }

    /// The index of a row's item among the weights; the number of items for one that is new.
    CellValue<qsizetype> placeOf(const QString& cell) {
        if (!byName_) {
            const auto [fate, number] = reader_.number(cell, tally_.range);
            return {fate,
                    fate == Fate::Counted ? static_cast<qsizetype>(number - tally_.range.low) : 0};
        }
        if (cell.isEmpty())
            return {Fate::Empty};
        const qsizetype place = places_.value(keyOf(cell), tally_.names.size());
        const bool isStranger = place == tally_.names.size() && !request_.names.isEmpty();
        return {isStranger ? Fate::NotAnItem : Fate::Counted, place};
    }

    /// A table's own items are taken as written. Answers, and given items, match in any spelling.
    QString keyOf(const QString& name) const {
        const bool asWritten = request_.ofWeights && request_.names.isEmpty() && !isNumber(name);
        return asWritten ? u' ' + name : itemKey(name);
    }

    RowVerdict countRow(std::size_t row) {
        const int items = tally_.columns.front();
        const int shares = tally_.columns.back();
        const QString& item = cellOf(sheet_, request_.edits, row, items);
        if (byName_)
            relyOn(item, row);
        const auto place = placeOf(item);
        if (place.fate == Fate::Empty && request_.ofWeights) {
            const bool hasWeight = !cellOf(sheet_, request_.edits, row, shares).trimmed().isEmpty();
            return {hasWeight ? Fate::NoName : Fate::Empty, shares};
        }
        if (place.fate != Fate::Counted)
            return {place.fate, items};
        CellValue<double> share{.value = 1};
        if (request_.ofWeights) {
            if (weighed_.contains(place.value))
                return {Fate::Repeated, items};
            share = reader_.weight(cellOf(sheet_, request_.edits, row, shares));
            if (share.fate != Fate::Counted)
                return {share.fate, shares};
            weighed_.insert(place.value);
        }
        if (byName_ && place.value == tally_.names.size())
            addItem(item, keyOf(item));
        tally_.weights[static_cast<std::size_t>(place.value)] += share.value;
        return {Fate::Counted, shares};
    }

    const Sheet& sheet_;
    const TallyRequest& request_;
    CellReader reader_;
    SheetTally tally_;
    bool byName_;
    QHash<QString, qsizetype> places_;
    std::set<qsizetype> weighed_;
};

} // namespace

TallyRequest::Items itemsTakenBy(const GameUi& game) {
    if (game.secretList.mostNames == 0)
        return TallyRequest::Items::Numbers;
    return game.findOption(lowOption().name) ? TallyRequest::Items::NumbersOrNames
                                             : TallyRequest::Items::Names;
}

SheetTally tallySheet(const Sheet& sheet, const TallyRequest& request, const Task& task) {
    return RowCounter(sheet, request).count(task);
}

const QString& cellOf(const Sheet& sheet, const RowEdits& edits, std::size_t row, int column) {
    const auto edit = edits.find(row);
    return edit != edits.end() && edit->second.cells.contains(column)
               ? edit->second.cells.at(column)
               : sheet.rows[row].cells[column];
}

} // namespace guesswork

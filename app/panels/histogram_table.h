#pragma once

#include "model/frame.h"
#include "model/played.h"
#include "widgets/canvas.h"

#include <QCoreApplication>

namespace guesswork {

/// The figures of a race above its chart: a row for each rival, then the wins within each pair.
class HistogramTable {
    Q_DECLARE_TR_FUNCTIONS(HistogramTable)

public:
    static constexpr double rowHeight = 1.25; ///< in em

    HistogramTable(const Frame& frame, const Played& played)
        : frame_(frame), played_(played), rivals_(frame.lines->size()),
          pairs_(pairingsOf(played.results)) {}

    double rows(double widthInEm) const;
    void paint(const Canvas& canvas, const QRectF& body) const;
    /// "A beats B: 52 · B beats A: 31 · 17 ties", a line for each pair.
    QString pairsText() const;
    static QString oddsIgnoredText();

private:
    std::vector<RaceColumn> columns(double widthInEm) const;
    /// Often empty.
    QString footnote() const;
    std::size_t pairsInRow(double widthInEm) const;
    std::size_t pairRows(double widthInEm) const;
    void paintPair(const Canvas& canvas, const QRectF& room, const Pairing& pair) const;

    const Frame& frame_;
    const Played& played_;
    std::size_t rivals_;
    std::vector<Pairing> pairs_;
};

} // namespace guesswork

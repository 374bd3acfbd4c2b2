#pragma once

#include "widgets/sizes.h"
#include "widgets/theme.h"

#include <QCache>
#include <QFont>
#include <QGlyphRun>
#include <QObject>
#include <QPalette>

#include <map>

namespace guesswork {

struct CanvasReport;

/// How one window looks. Every size in it is a multiple of em.
class Look : public QObject {
    Q_OBJECT

public:
    struct Options {
        Theme theme = Theme::Light;
        int em = 15; ///< the height of body text, in pixels
        bool motion = true;
        QString language; ///< decides the regional forms of Chinese characters
        bool operator==(const Options&) const = default;
    };

    explicit Look(const Options& options);

    const Options& options() const { return options_; }
    void setOptions(const Options& options);

    const Colors& colors() const { return colors_; }
    double em() const { return options_.em; }
    int px(double ems) const { return qRound(ems * em()); }
    const QFont& font(double pixels, QFont::Weight weight = QFont::Normal, bool mono = false) const;
    struct ShapedText {
        double width = 0;
        QList<QGlyphRun> runs;
        double ascent = 0; ///< from the top of the runs to their baseline
    };
    /// Takes a font from font(). The result is good until the next call.
    const ShapedText& shape(const QString& text, const QFont& font) const;

    /// While there is a report, every canvas with this look adds to it.
    void reportTo(CanvasReport* report) const { report_ = report; }
    CanvasReport* report() const { return report_; }

    QPalette palette() const;
    /// Sets the palette, font and style of a window and all in it.
    void dress(QWidget& window) const;

    /// The em that suits a window of this size.
    static int emFor(QSize size, double scale = 1);

signals:
    void changed();

private:
    QString styleSheet() const;

    Options options_;
    Colors colors_;
    QFont sans_;
    QFont mono_;
    mutable CanvasReport* report_ = nullptr;
    // Matching a font and shaping text would otherwise be much of each frame.
    mutable std::map<std::tuple<int, QFont::Weight, bool>, QFont> fonts_;
    mutable QCache<std::pair<const QFont*, QString>, ShapedText> shapes_{2000};
};

} // namespace guesswork

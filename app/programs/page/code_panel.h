#pragma once

#include "panels/listing.h"
#include "programs/page/program_panel.h"

namespace guesswork {

class Button;
class Field;

/// The program's text, with the line just run and its values. A click on a line edits it.
class CodePanel : public ProgramPanel, public Listing {
    Q_OBJECT

public:
    CodePanel(Classroom& room, Marking& marking, const Look& look);

    /// From 1; 0 if none is lit.
    int litLine() const { return lit_; }
    const std::map<int, QString>& notes() const { return notes_; }
    /// Empty for a line that is scrolled out of view.
    QRectF placeOf(int line) const;
    std::vector<CodeLine> listing() const override;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* shown, QEvent* event) override;

private:
    void takeCode(const QString& code);
    void findLit();
    /// The row that shows a line, or else the next line that has one.
    int rowOf(int line) const;
    QRectF rowRect(int row) const;
    int rowsShown() const;
    double heightForRows() const;
    double pitch() const;
    double typeSize() const;
    double gutter() const;
    void commitLine(const QString& text);

    JudgedProgramPtr program_;
    QStringList lines_;
    std::vector<int> rows_; ///< the numbers of the lines that are drawn
    QString foot_;          ///< how the program was called or answered
    qsizetype widest_ = 0;
    std::map<int, QString> notes_;
    int lit_ = 0;
    int first_ = 0;
    int edited_ = 0;
    Field* editor_;
    Button* undo_;
    Button* race_;
    Button* edit_;
};

} // namespace guesswork

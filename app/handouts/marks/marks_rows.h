#pragma once

#include "base/language.h"
#include "lessons/marks/marks_text.h"

#include <QAbstractTableModel>

namespace guesswork {

/// A table of marks, with a row to each student or to each question.
class MarksRows : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class By { Student, Question };

    MarksRows(const Language& language, QObject* parent)
        : QAbstractTableModel(parent), language_(language) {}

    void present(MarkTable table, By by, Naming naming);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Language& language_;
    MarkTable table_;
    By by_ = By::Student;
    Naming naming_ = Naming::Nameless;
};

} // namespace guesswork

#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace guesswork {

/// Widgets in a row, bottoms aligned, that wraps where the window is narrow or the type large.
/// Before it wraps, those that can be narrower give way.
class FlowLayout : public QLayout {
public:
    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {}; }
    void setGeometry(const QRect& rect) override;

private:
    int arrange(const QRect& rect, bool move) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace guesswork

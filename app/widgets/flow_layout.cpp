#include "widgets/flow_layout.h"

#include <QtMath>

#include <algorithm>

namespace guesswork {

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = items_[index].release();
    items_.erase(items_.begin() + index);
    return item;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect& rect, bool move) const {
    int spare = rect.width() + spacing();
    int give = 0;
    for (const auto& item : items_)
        if (!item->isEmpty()) {
            spare -= item->sizeHint().width() + spacing();
            give += item->sizeHint().width() - item->minimumSize().width();
        }
    const double squeeze = spare < 0 && -spare <= give ? -1.0 * spare / give : 0;
    const auto widthOf = [squeeze](const QLayoutItem& item) {
        const int wanted = item.sizeHint().width();
        return wanted - qCeil(squeeze * (wanted - item.minimumSize().width()));
    };
    std::vector<std::vector<QLayoutItem*>> rows(1);
    int used = 0;
    for (const auto& item : items_) {
        if (item->isEmpty())
            continue;
        if (used > 0 && used + widthOf(*item) > rect.width()) {
            rows.emplace_back();
            used = 0;
        }
        rows.back().push_back(item.get());
        used += widthOf(*item) + spacing();
    }
    int bottom = rect.top() - spacing() / 2;
    for (const auto& row : rows) {
        int height = 0;
        for (const QLayoutItem* item : row)
            height = std::max(height, item->sizeHint().height());
        bottom += height + spacing() / 2;
        int left = rect.left();
        for (QLayoutItem* item : row) {
            const QSize size(widthOf(*item), item->sizeHint().height());
            if (move)
                item->setGeometry({QPoint(left, bottom - size.height()), size});
            left += size.width() + spacing();
        }
    }
    return bottom - rect.top();
}

} // namespace guesswork

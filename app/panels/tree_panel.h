#pragma once

#include "panels/panel.h"
#include "panels/tree_painter.h"

namespace guesswork {

/// The decision tree, to walk, fold, pan and zoom with the mouse or the keys.
class TreePanel : public Panel {
    Q_OBJECT

public:
    TreePanel(Classroom& room, const Look& look);

    const TreeCamera& camera() const { return camera_; }
    /// Where the nodes may stand.
    QRectF treeRoom() const;
    /// The store's wish, for that room.
    TreeWish wishForRoom() const;

protected:
    void refresh() override;
    bool isReady() const override { return picture_ != nullptr; }
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void aim();
    void zoomBy(double factor, std::optional<QPointF> about = {});
    void fit();
    int nodeAt(QPointF point) const;
    QRectF foldHandle(const TreeNode& node) const;
    bool canFold(const TreeNode& node) const;
    void activate(int node);
    void setUnfolded(int node, bool unfolded);
    void moveCursor(int key);

    std::shared_ptr<const TreePicture> picture_;
    TreeCamera camera_;
    double zoom_ = 1;
    QPointF pan_;
    bool fitted_ = false;
    NodePlaces places_;
    NodePlaces movingFrom_;
    int cursor_ = 0;
    int pointed_ = -1;
    std::optional<QPointF> pressed_;
    bool dragged_ = false;
};

} // namespace guesswork

#pragma once

#include "stage/window_content.h"

namespace guesswork::live {

class LiveClass;
class OwnGames;
class PiledChart;
class Poll;

/// The pictures of what the class has sent. It takes as much of the window as they need.
class ClassPage : public QWidget {
    Q_OBJECT

public:
    ClassPage(const LiveClass& live, const Look& look, const Language& language,
              WindowContent& content);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct Card {
        QRect place;
        QString title;
        QString summary;
    };

    WindowContent::Share share() const;
    /// Whether the poll is drawn under the window's own board.
    bool takesBoard(const Poll& poll) const;
    void refresh();
    void arrange();
    void arrangeGames(const OwnGames& games, const QRect& room);
    QRectF bodyOf(const Card& card) const;

    const LiveClass& live_;
    const Look& look_;
    const Language& language_;
    WindowContent& content_;
    std::vector<Card> cards_;
    std::optional<std::size_t> treeCard_;
    // Made when they are first needed.
    PiledChart* scores_ = nullptr;
    PiledChart* openings_ = nullptr;
};

} // namespace guesswork::live

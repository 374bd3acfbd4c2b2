#pragma once

#include "stage/bar.h"

namespace guesswork::live {

class LiveClass;
class Phones;

/// Covers its parent with the QR code, the address and the number who are in.
class JoinPage : public Bar {
    Q_OBJECT

public:
    JoinPage(Classroom& room, const Look& look, LiveClass& live, Phones& phones, QWidget& parent);

protected:
    void refresh() override;
    bool eventFilter(QObject* covered, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Why nobody may have come; empty while there is no cause to wonder.
    QString advice() const;

    LiveClass& live_;
    Phones& phones_;
    Choice* network_;
    Button* lock_;
    QString url_;
    QImage code_;
    QTimer patience_;
};

} // namespace guesswork::live

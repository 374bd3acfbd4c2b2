#pragma once

#include "stage/bar.h"

class QLabel;
class QMenu;

namespace guesswork {
class SentenceView;
}

namespace guesswork::live {

class LiveClass;
class Phones;

/// While a class is on: how far it has come, where to join, a field for hands, and its menu.
class ClassBar : public Bar {
    Q_OBJECT

public:
    ClassBar(Classroom& room, const Look& look, LiveClass& live, const Phones& phones,
             std::function<void(QMenu&)> fillMenu);

    /// Throws Failure.
    void countHands(const QString& text);

protected:
    void refresh() override;

private:
    LiveClass& live_;
    const Phones& phones_;
    SentenceView* status_;
    QLabel* address_;
    Field* hands_;
};

} // namespace guesswork::live

#pragma once

#include "widgets/look.h"

#include <QAbstractButton>

namespace guesswork {

/// One of a question's choices: its letter, and words that wrap.
class ChoiceCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class State { Open, Right, Wrong };

    ChoiceCard(std::size_t index, const Look& look, QWidget* parent);

    void present(const QString& words, State state);
    /// In em.
    void setTypeSize(double size) { size_ = size; }
    int heightNeeded(int width) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect wordsIn(const QRect& card) const;

    const Look& look_;
    QString letter_;
    double size_ = 1;
    QString words_;
    State state_ = State::Open;
};

} // namespace guesswork

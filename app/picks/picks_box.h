#pragma once

#include <QPlainTextEdit>

namespace guesswork {

/// Where picks are typed or pasted. Pasted words never reach the screen: they may be names.
class PicksBox : public QPlainTextEdit {
    Q_OBJECT

public:
    PicksBox();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// For text that is not put into the box, because it has words or is very long.
    void pastedUnseen(const QString& text);
    void pastedFile(const QString& path);

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace guesswork

#include "picks/picks_box.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace guesswork {

PicksBox::PicksBox() {
    setObjectName("picksText");
    setAccessibleName(tr("Type or paste the picks, or drop a file here"));
    setPlaceholderText(QStringLiteral("7  7  3  8  4 …"));
    setTabChangesFocus(true);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize PicksBox::sizeHint() const {
    const int line = fontMetrics().lineSpacing();
    return {12 * line, 3 * line};
}

void PicksBox::insertFromMimeData(const QMimeData* source) {
    constexpr qsizetype longestShown = 10'000;
    static const QRegularExpression beyondNumbers(QStringLiteral(R"([^\p{Nd}\s,;.，；、+−-])"));
    const QString text = source->text();
    if (const QUrl url = source->urls().value(0); url.isLocalFile())
        emit pastedFile(url.toLocalFile());
    else if (text.size() > longestShown || text.contains(beyondNumbers))
        emit pastedUnseen(text);
    else
        insertPlainText(text);
}

} // namespace guesswork

#include "handouts/paper/sheet_head.h"

#include "base/text.h"

namespace guesswork {
void startSheet(Paper& paper, const QString& title, const QString& variant, bool isKey) {
    QStringList foot{title, variant, isKey ? Text::tr("Answer key") : QString()};
    foot.removeAll(QString());
    paper.startPart(foot.join(QStringLiteral(" · ")));
    const QString whose =
        isKey ? Text::tr("Answer key") : Text::tr("Name: %1").arg(blankLine() + blankLine());
    const QRectF line = paper.take(1.6 * Paper::em);
    const Canvas canvas = paper.canvas();
    canvas.text(line, variant, {1.2, canvas.colors.ink, QFont::Bold});
    canvas.text(line, whose, {1, canvas.colors.ink, isKey ? QFont::Bold : QFont::Normal},
                Qt::AlignRight);
    paper.text(title, 1.5, QFont::Bold);
}

QString blankLine() {
    return {14, u'_'};
}

} // namespace guesswork

#include "window/help_window.h"

#include "base/files.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace guesswork {
namespace {

/// Markdown arrives with no room between paragraphs or inside table cells.
void spaceOut(QTextDocument& document, double line) {
    document.setDocumentMargin(line);
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(line / 4);
            table->setFormat(format);
        }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeFence))
            continue;
        format.setTopMargin(format.headingLevel() > 0 ? line : line / 2);
        format.setBottomMargin(line / 2);
        cursor.setBlockFormat(format);
    }
}

} // namespace

HelpWindow::HelpWindow(const QString& language, const QString& shortcuts, bool atShortcuts,
                       QWidget* window)
    : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Guesswork manual"));
    const QStringList names{
        "first-steps.md", "lessons.md",   "writing.md",     "live.md",         "handouts.md",
        "homework.md",    "games.md",     "list.md",        "twenty.md",       "noisy.md",
        "word.md",        "working.md",   "picks.md",       "marking.md",      "programs.md",
        "hand-ins.md",    "languages.md", "confinement.md", "command-line.md", "lesson-files.md",
        "windows.md",     "browser.md",   "limits.md",      "speed.md",        "changes.md"};
    QStringList pages;
    for (const QString& name : names)
        pages << QString::fromUtf8(readFile(QStringLiteral(":/manual/%1/%2").arg(language, name)));
    pages << shortcuts;

    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setWordWrap(true);
    for (const QString& page : pages)
        contents->addItem(page.section(u'\n', 0, 0).mid(2));
    auto* text = new QTextBrowser;
    text->setAccessibleName(windowTitle());
    text->setOpenLinks(false);
    connect(contents, &QListWidget::currentRowChanged, text, [text, pages](int row) {
        text->setMarkdown(pages.value(row));
        spaceOut(*text->document(), text->fontMetrics().height());
    });
    connect(text, &QTextBrowser::anchorClicked, contents, [contents, names](const QUrl& link) {
        if (const auto row = names.indexOf(link.fileName()); row >= 0)
            contents->setCurrentRow(static_cast<int>(row));
    });
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents, 1);
    layout->addWidget(text, 4);
    resize(window->size() * 0.85);
    ensurePolished();
    contents->setCurrentRow(atShortcuts ? contents->count() - 1 : 0);
}

} // namespace guesswork
